import type { arena as english } from '../en/arena.ts';
import { quote } from '../format.ts';
import { number, or } from './grammar.ts';

export const KINDS =
  'Un bot è random, rookie, mindreader o un gradino della scala; un file .js, .py o .java; una cartella che ne contiene; o NOME=COMANDO.';

export const arena: typeof english = {
  botHelp: {
    about: 'esegui un avversario del gioco come bot, su standard input e output',
    examples: ['rpz rps bot mindreader', 'rpz rps bot rookie --seed 7 < righe.txt'],
  },
  help: {
    about: 'fai giocare un torneo tra bot, con la classifica',
    examples: [
      'rpz rps arena miobot.py --ladder',
      'rpz rps arena classe/ --sandbox --keep risultati',
      'rpz rps arena random rookie mindreader --mode extra',
      'rpz rps arena classe/ --sandbox --ladder --csv > voti.csv',
      'rpz rps arena "ada=ruby bot.rb" mindreader --seed 1 --logs registri',
    ],
  },
  lawnHelp: {
    about: 'fai giocare dei bot sul prato, con la classifica',
    examples: [
      'rpz lawn arena miobot.py',
      'rpz lawn arena classe/ --sandbox --seeds 20 --seed trimestre1',
      'rpz lawn arena miobot.js --level first-pea sunrise --logs registri',
    ],
  },
  flags: {
    lawnBots:
      'un file .js, .py o .java; una cartella che ne contiene; o NOME=COMANDO. Senza --sandbox i bot girano con i tuoi permessi.',
    levels: 'file o nomi dei livelli da giocare (predefinito: endless)',
    seeds: (usual) => `partite per livello (predefinito: ${usual} per endless, 1 per gli altri)`,
    turns: (usual) => `ferma una partita dopo tanti turni, che allora non contano (predefinito: ${usual})`,
    lawnLogs: 'vi conserva il codice di ogni partita e i messaggi di errore di ogni bot',
    lawnCsv: 'stampa la classifica e ogni partita in CSV',
    ladder: 'valuta ogni bot contro dieci avversari, dal più facile al più difficile, e conta quanti ne batte',
    rankBy: 'la misura che decide la classifica (predefinito: aggregate)',
    report: 'scrive i risultati anche in una pagina web, da mostrare in classe',
    keep: 'vi conserva i risultati, per riprendere un torneo o rigiocare solo i bot cambiati',
    sandbox: 'isola ogni bot dai tuoi file, dalla rete e dagli altri bot (Linux, con bubblewrap)',
    botSeed: "rende ripetibili le sue mosse (predefinito: RPZ_SEED, se c'è)",
    bots: `${KINDS} Senza --sandbox i bot girano con i tuoi permessi.`,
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
  badReport: (typed) => `--report vuole un file il cui nome finisca in .html, non ${quote(typed)}.`,
  badTimeout: (typed, most) =>
    `--timeout vuole un numero di secondi maggiore di 0 e fino a ${number(most)}, come 0.5, non ${quote(typed)}.`,
  hostProblems: {
    'unknown-command': ({ line }) => `Riga ${quote(line)} ignorata: un bot capisce new, move, saw e quit.`,
    'bad-new': ({ line }) => `Riga ${quote(line)} ignorata: scrivi "new GESTI MANI", dove GESTI è 3 o 5.`,
    'no-match': ({ line }) => `Riga ${quote(line)} ignorata: prima inizia una partita, ad esempio con "new 3 1000".`,
    'bad-saw': ({ line, gestures }) => `Riga ${quote(line)} ignorata: "saw" vuole uno o due gesti tra ${or(gestures)}.`,
  },
};
