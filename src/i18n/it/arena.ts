import type { arena as english } from '../en/arena.ts';
import { printable, quote } from '../format.ts';
import { faults } from './bot-faults.ts';
import { count, didYouMean, number, or } from './grammar.ts';

const KINDS =
  'Un bot è random, rookie o mindreader; un file .js, .py o .java; una cartella che ne contiene; o NOME=COMANDO.';

const decimal = (value: string): string => value.replace('.', ',');

export const arena: typeof english = {
  botHelp: {
    about: 'esegui un avversario del gioco come bot, su standard input e output',
    examples: ['rpz rps bot mindreader', 'rpz rps bot rookie --seed 7 < righe.txt'],
  },
  help: {
    about: 'fai giocare un torneo tra bot, con la classifica',
    examples: [
      'rpz rps arena miobot.py',
      'rpz rps arena random rookie mindreader --mode extra',
      'rpz rps arena classe/ --against rookie mindreader --csv > voti.csv',
      'rpz rps arena "ada=ruby bot.rb" mindreader --seed 1 --logs registri',
    ],
  },
  flags: {
    botSeed: "rende ripetibili le sue mosse (predefinito: RPZ_SEED, se c'è)",
    bots: `${KINDS} I bot girano con i tuoi permessi, senza isolamento.`,
    against: 'valuta i bot contro questi e non tra loro (per un bot da solo: gli avversari del gioco)',
    mode: 'tre gesti o cinque (predefinito: regular)',
    throws: (usual) => `mani per partita (predefinito: ${usual})`,
    matches: (usual) => `partite per ogni coppia di bot (predefinito: ${usual})`,
    seed: 'ripete un torneo; ogni bot riceve il proprio seme in RPZ_SEED',
    timeout: (usual, allowance) =>
      `tempo per una mossa; la prima della partita ne ha ${allowance} volte tanto (predefinito: ${usual})`,
    jobs: 'partite giocate in parallelo (predefinito: una per core)',
    logs: 'vi conserva le mosse di ogni partita e i messaggi di errore di ogni bot',
    csv: 'stampa classifica e scontri diretti in CSV',
  },
  badTimeout: (typed, most) =>
    `--timeout vuole un numero di secondi maggiore di 0 e fino a ${number(most)}, come 0.5, non ${quote(typed)}.`,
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
  hostProblems: {
    'unknown-command': ({ line }) => `Riga ${quote(line)} ignorata: un bot capisce new, move, saw e quit.`,
    'bad-new': ({ line }) => `Riga ${quote(line)} ignorata: scrivi "new GESTI MANI", dove GESTI è 3 o 5.`,
    'no-match': ({ line }) => `Riga ${quote(line)} ignorata: prima inizia una partita, ad esempio con "new 3 1000".`,
    'bad-saw': ({ line, gestures }) => `Riga ${quote(line)} ignorata: "saw" vuole uno o due gesti tra ${or(gestures)}.`,
  },
  faults,
  progress: (played, total) => `${number(played)} su ${count(total, 'partita', 'partite')}`,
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
};
