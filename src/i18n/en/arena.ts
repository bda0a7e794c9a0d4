import type { BotProblem } from '../../rps/arena/host.ts';
import type { HostProblem } from '../../rps/arena/protocol.ts';
import { type Messages, printable, quote } from '../format.ts';
import { faults } from './bot-faults.ts';
import { count, didYouMean, number, or } from './grammar.ts';

const KINDS = 'A bot is random, rookie or mindreader; a .js, .py or .java file; a folder of them; or NAME=COMMAND.';

const botProblems: Messages<BotProblem> = {
  'unknown-bot': ({ argument, nearest }) => `There is no bot named ${quote(argument)}.${didYouMean(nearest)}\n${KINDS}`,
  'no-such-file': ({ argument }) => `There is no file or folder "${printable(argument)}".`,
  'not-a-bot': ({ argument }) =>
    `"${printable(argument)}" is not a .js, .py or .java file. To run any other program, write NAME=COMMAND.`,
  'no-bots-in-folder': ({ argument }) => `There are no .js, .py or .java files in "${printable(argument)}".`,
  'bad-bot-command': ({ argument }) => `${quote(argument)} needs both a name and a command: NAME=COMMAND.`,
};

const hostProblems: Messages<HostProblem> = {
  'unknown-command': ({ line }) => `Ignored ${quote(line)}: a bot understands new, move, saw and quit.`,
  'bad-new': ({ line }) => `Ignored ${quote(line)}: write "new GESTURES THROWS", where GESTURES is 3 or 5.`,
  'no-match': ({ line }) => `Ignored ${quote(line)}: start a match first, as in "new 3 1000".`,
  'bad-saw': ({ line, gestures }) => `Ignored ${quote(line)}: "saw" takes one or two of ${or(gestures)}.`,
};

export const arena = {
  botHelp: {
    about: 'run a built-in opponent as a bot, on standard input and output',
    examples: ['rpz rps bot mindreader', 'rpz rps bot rookie --seed 7 < lines.txt'],
  },
  help: {
    about: 'play a tournament between bots, and rank them',
    examples: [
      'rpz rps arena mybot.py',
      'rpz rps arena random rookie mindreader --mode extra',
      'rpz rps arena class/ --against rookie mindreader --csv > marks.csv',
      'rpz rps arena "ada=ruby bot.rb" mindreader --seed 1 --logs logs',
    ],
  },
  flags: {
    botSeed: 'make its throws repeatable (default: RPZ_SEED, if set)',
    bots: `${KINDS} Bots run with your own rights, in no sandbox.`,
    against: 'rank the bots against these, not each other (default for a lone bot: the built-in ones)',
    mode: 'three gestures or five (default: regular)',
    throws: (usual: number): string => `throws in a match (default: ${usual})`,
    matches: (usual: number): string => `matches for each pair of bots (default: ${usual})`,
    seed: 'repeat a tournament; each bot gets its own seed in RPZ_SEED',
    timeout: (usual: number, allowance: number): string =>
      `time for a move; a match's first gets ${allowance} times as long (default: ${usual})`,
    jobs: 'matches played at once (default: one for each core)',
    logs: "keep each match's transcript and each bot's error output there",
    csv: 'print the ranking and the cross table as CSV',
  },
  badTimeout: (typed: string, most: number): string =>
    `--timeout must be a number of seconds above 0 and up to ${number(most)}, such as 0.5, not ${quote(typed)}.`,
  tooManyMatches: (matches: number, most: number): string =>
    `That would be ${number(matches)} matches, and the most is ${number(most)}. Lower --matches.`,
  botProblems,
  hostProblems,
  faults,
  progress: (played: number, total: number): string => `${number(played)} of ${count(total, 'match', 'matches')}`,
  summary: (mode: string, matches: number, throws: number, seed: string): string =>
    `${mode}, ${count(matches, 'match', 'matches')} of ${count(throws, 'throw')} for each pair, seed ${printable(seed)}`,
  decimal: (value: string): string => value,
  columns: {
    rank: 'Rank',
    bot: 'Bot',
    return: 'Return',
    exploitability: 'Exploitability',
    aggregate: 'Aggregate',
    forfeits: 'Forfeits',
  },
  legend:
    'Net wins per 1,000 throws, ± the standard error. Return is the mean score, exploitability the best that any one opponent scored against it, and aggregate the first minus the second.',
  crossTable: "Cross table: each row's score against each column",
  forfeitsTitle: 'Forfeits',
  forfeited: (bot: string, matches: number, reason: string): string =>
    `${printable(bot)} forfeited ${count(matches, 'match', 'matches')}: ${reason}`,
  firstAt: (opponent: string, match: number, at: number): string =>
    `first against ${printable(opponent)}, in match ${match} at throw ${at}`,
  askForLogs: "--logs FOLDER keeps the transcripts and the bots' error output.",
  logsKept: (folder: string): string => `Transcripts and error output are in ${printable(folder)}.`,
};
