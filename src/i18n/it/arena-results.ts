import type { arenaResults as english } from '../en/arena-results.ts';
import { printable, quote } from '../format.ts';
import { KINDS } from './arena.ts';
import { faults } from './bot-faults.ts';
import { count, didYouMean, number } from './grammar.ts';

const decimal = (value: string): string => value.replace('.', ',');

export const arenaResults: typeof english = {
  tooManyMatches: (matches, most) =>
    `Sarebbero ${number(matches)} partite, e il massimo è ${number(most)}. Riduci --matches.`,
  botProblems: {
    'unknown-bot': ({ argument, nearest }) =>
      `Nessun bot si chiama ${quote(argument)}.${didYouMean(nearest)}\n${KINDS}`,
    'no-such-file': ({ argument }) => `Il file o la cartella "${printable(argument)}" non esiste.`,
    'not-a-bot': ({ argument }) =>
      `"${printable(argument)}" non è un file .js, .py o .java. Per ogni altro programma scrivi NOME=COMANDO.`,
    'no-bots-in-folder': ({ argument }) => `In "${printable(argument)}" non ci sono file .js, .py o .java.`,
    'bad-bot-command': ({ argument }) => `In ${quote(argument)} servono sia il nome sia il comando: NOME=COMANDO.`,
  },
  skipReasons: {
    hidden: 'è nascosto',
    generated: "l'ha creato uno strumento, e non contiene un bot",
    archive: 'è un archivio; estrailo qui',
    notebook: 'è un notebook; esportalo come file .py',
    compiled: 'è compilato; chiedi il sorgente, o eseguilo con NOME=COMANDO',
    'extra-extension': 'il nome deve finire in .py, .js o .java; rinominalo',
    'other-language': 'solo Python, JavaScript e Java partono da soli; eseguilo con NOME=COMANDO',
    'not-a-program': 'non è un file .js, .py o .java',
    'not-a-file': 'non è né un file né una cartella',
    'broken-link': 'è un collegamento che non porta a nulla',
    'garbled-name': 'il nome non è in UTF-8, come capita estraendo un archivio fatto su Windows; rinominalo',
    unreadable: 'manca il permesso di leggerlo',
    'empty-folder': 'la cartella è vuota',
    'no-program': 'la cartella non ha file .js, .py o .java',
    part: 'sembra una parte di un altro programma, o uno di troppo; indicalo da solo per farlo giocare',
  },
  skippedTitle: 'Esclusi',
  skippedOne: (path, reason) => `Escluso ${path}: ${reason}`,
  noSandbox: 'La sandbox non è disponibile, quindi nessun bot è stato eseguito.',
  sandboxProblems: {
    'not-linux': () =>
      'La sandbox richiede Linux con bubblewrap: installali in una macchina virtuale, o su Windows in WSL 2.',
    'missing-program': (missing) =>
      `Installa ${missing.package}, che contiene ${missing.program}: su Debian o Ubuntu, "sudo apt install ${missing.package}".`,
    refused: ({ detail }) =>
      `Installa bubblewrap 0.7 o successivo, su un sistema che gli lasci creare i namespace utente. Qui ha risposto: ${printable(detail)}`,
  },
  sandboxExists: 'Questi bot girano con i tuoi permessi. --sandbox li tiene lontani dai tuoi file.',
  ladderExists: 'Chi gioca a caso è difficile da battere, e qui si piazza bene. Per valutare una classe usa --ladder.',
  faults,
  progress: (played, total) => `${number(played)} su ${count(total, 'partita', 'partite')}`,
  tooManyToReport: (throws, most) =>
    `Sarebbero ${number(throws)} mani, e un resoconto ne contiene al massimo ${number(most)}. Riduci --matches o --throws.`,
  reportWritten: (file) => `Il resoconto è in ${printable(file)}.`,
  summary: (mode, matches, throws, seed) =>
    `${mode}, ${count(matches, 'partita', 'partite')} da ${count(throws, 'mano', 'mani')} per coppia, seme ${printable(seed)}`,
  decimal,
  columns: {
    rank: 'Pos.',
    bot: 'Bot',
    return: 'Rendimento',
    exploitability: 'Vulnerabilità',
    aggregate: 'Punteggio',
    forfeits: 'Forfait',
    rungs: 'Gradini',
    nextRung: 'Prossimo da battere',
  },
  legend:
    "Vittorie nette ogni 1.000 mani, ± l'errore standard. Il rendimento è il risultato medio, la vulnerabilità il miglior risultato di un avversario contro di lui, il punteggio la loro differenza.",
  crossTable: 'Scontri diretti: il risultato di ogni riga contro ogni colonna',
  forfeitsTitle: 'Partite perse a tavolino',
  forfeited: (bot, matches, reason) =>
    `${printable(bot)} ha perso a tavolino ${count(matches, 'partita', 'partite')}: ${reason}`,
  firstAt: (opponent, match, at) => `la prima volta contro ${printable(opponent)}, partita ${match}, mano ${at}`,
  askForLogs: 'Con --logs CARTELLA si conservano le mosse e i messaggi di errore dei bot.',
  logsKept: (folder) => `Le mosse e i messaggi di errore sono in ${printable(folder)}.`,
  notStarted: (times) => `in ${number(times)} di queste non è stato avviato, dopo tre false partenze`,
  ladderLegend: (mark) =>
    `Vittorie nette ogni 1.000 mani, ± l'errore standard. Un gradino è superato (*) con almeno ${number(mark)}, e due errori standard di margine. Il rendimento è il risultato medio.`,
  rankedBy: {
    rungs: 'Classifica per gradini, poi per rendimento.',
    return: 'Classifica per rendimento.',
    aggregate: 'Classifica per punteggio: il rendimento meno il miglior risultato contro di lui.',
  },
  recalledMatches: (kept, total, folder) =>
    `Partite riprese da ${printable(folder)}: ${number(kept)} su ${number(total)}.`,
  sparring: {
    unranked: 'fuori classifica',
    nothingKept: 'Di una partita contro un bot non si conserva nulla.',
    severalBots: (folder, bots) => `In "${printable(folder)}" ci sono ${bots} bot. Indica un file.`,
    cannotPlay: (bot, reason) => `${printable(bot)}: ${reason}`,
    forfeits: (bot, reason) => `Vinci a tavolino. ${printable(bot)}: ${reason}`,
  },
  lawn: {
    playsOnlyRps: (bot) => `${bot} gioca solo a sasso-carta-forbici. Indica un file, una cartella o NOME=COMANDO.`,
    tooManyGames: (games, most) =>
      `Sarebbero ${number(games)} partite, e il massimo è ${number(most)}. Riduci --seeds.`,
    progress: (played, total) => `${number(played)} su ${count(total, 'partita', 'partite')}`,
    summary: (games, seed) => `Il prato, ${count(games, 'partita', 'partite')} per bot, seme ${printable(seed)}`,
    won: 'Vinte',
    survived: 'Resistenza',
    legend:
      'La resistenza è la media dei turni nelle partite non vinte. Una partita fermata o persa a tavolino vale zero.',
    gamesTitle: 'Turni di resistenza in ogni partita',
    statuses: { won: 'vinta', stopped: 'fermata', forfeited: 'forfait' },
    course: (game, level, seed) => `${game} ${level}, seme ${seed}`,
    forfeited: (bot, games, reason) =>
      `${printable(bot)} ha perso a tavolino ${count(games, 'partita', 'partite')}: ${reason}`,
    firstAt: (game, turn) => `la prima volta nella partita ${game}, al turno ${turn}`,
    refused: (move, why) => `ha risposto ${quote(move)}. ${why}`,
    movesAre: 'Una mossa è "place PIANTA X Y", "remove X Y" o "skip".',
    recalledGames: (kept, total, folder) =>
      `Partite riprese da ${printable(folder)}: ${number(kept)} su ${number(total)}.`,
    askForReplays: 'Con --logs CARTELLA si conservano il replay di ogni partita e i messaggi di errore dei bot.',
    replaysKept: (folder) =>
      `I replay e i messaggi di errore sono in ${printable(folder)}. "rpz lawn watch FILE" mostra una partita.`,
  },
};
