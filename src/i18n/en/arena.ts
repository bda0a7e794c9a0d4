import type { HostProblem } from '../../rps/arena/protocol.ts';
import { type Messages, quote } from '../format.ts';
import { number, or } from './grammar.ts';

export const KINDS =
  'A bot is random, rookie, mindreader or a rung of the ladder; a .js, .py or .java file; a folder of them; or NAME=COMMAND.';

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
      'rpz rps arena mybot.py --ladder',
      'rpz rps arena class/ --sandbox --keep results',
      'rpz rps arena random rookie mindreader --mode extra',
      'rpz rps arena class/ --sandbox --ladder --csv > marks.csv',
      'rpz rps arena "ada=ruby bot.rb" mindreader --seed 1 --logs logs',
    ],
  },
  lawnHelp: {
    about: 'have bots play the lawn, and rank them',
    examples: [
      'rpz lawn arena mybot.py',
      'rpz lawn arena class/ --sandbox --seeds 20 --seed term1',
      'rpz lawn arena mybot.js --level first-pea sunrise --logs logs',
    ],
  },
  flags: {
    lawnBots:
      'a .js, .py or .java file; a folder of them; or NAME=COMMAND. Without --sandbox, bots run with your own rights.',
    levels: 'files or names of the levels to play (default: endless)',
    seeds: (usual: number): string => `games on each level (default: ${usual} on Endless, 1 on any other)`,
    turns: (usual: number): string => `stop a game after so many turns; it then scores none (default: ${usual})`,
    lawnLogs: "keep each game's share code and each bot's error output there",
    lawnCsv: 'print the ranking and every game as CSV',
    ladder: 'mark each bot against ten opponents, from easy to hard, and rank by how many it beats',
    rankBy: 'the measure to rank by (default: aggregate)',
    report: 'also write the results as one web page, to show a class',
    keep: 'keep finished results there, to resume a run or replay only the bots that have changed',
    sandbox: 'keep each bot from your files, the network and the other bots (Linux, with bubblewrap)',
    botSeed: 'make its throws repeatable (default: RPZ_SEED, if set)',
    bots: `${KINDS} Without --sandbox, bots run with your own rights.`,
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
  badReport: (typed: string): string => `--report needs a file whose name ends in .html, not ${quote(typed)}.`,
  badTimeout: (typed: string, most: number): string =>
    `--timeout must be a number of seconds above 0 and up to ${number(most)}, such as 0.5, not ${quote(typed)}.`,
  hostProblems,
};
