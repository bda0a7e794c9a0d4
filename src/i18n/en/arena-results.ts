import type { BotProblem, SandboxProblem, SkipCode } from '../../app/bots/host.ts';
import { type Messages, printable, quote } from '../format.ts';
import { KINDS } from './arena.ts';
import { faults } from './bot-faults.ts';
import { count, didYouMean, number } from './grammar.ts';

const botProblems: Messages<BotProblem> = {
  'unknown-bot': ({ argument, nearest }) => `There is no bot named ${quote(argument)}.${didYouMean(nearest)}\n${KINDS}`,
  'no-such-file': ({ argument }) => `There is no file or folder "${printable(argument)}".`,
  'not-a-bot': ({ argument }) =>
    `"${printable(argument)}" is not a .js, .py or .java file. To run any other program, write NAME=COMMAND.`,
  'no-bots-in-folder': ({ argument }) => `There are no .js, .py or .java files in "${printable(argument)}".`,
  'bad-bot-command': ({ argument }) => `${quote(argument)} needs both a name and a command: NAME=COMMAND.`,
};

const skipReasons: Readonly<Record<SkipCode, string>> = {
  hidden: 'it is hidden',
  generated: 'tools made it, and it holds no bot of its own',
  archive: 'it is an archive; unpack it here',
  notebook: 'it is a notebook; export it as a .py file',
  compiled: 'it is compiled; ask for its source, or run it as NAME=COMMAND',
  'extra-extension': 'its name must end in .py, .js or .java; rename it',
  'other-language': 'only Python, JavaScript and Java run by themselves; run it as NAME=COMMAND',
  'not-a-program': 'it is not a .js, .py or .java file',
  'not-a-file': 'it is neither a file nor a folder',
  'broken-link': 'it is a link to nothing',
  'garbled-name': 'its name is not in UTF-8, as happens when an archive from Windows is unpacked; rename it',
  unreadable: 'permission to read it is denied',
  'empty-folder': 'the folder is empty',
  'no-program': 'the folder has no .js, .py or .java file',
  part: 'it seems to be a part of another program, or a spare one; name it by itself to play it',
};

const sandboxProblems: Messages<SandboxProblem> = {
  'not-linux': () =>
    'The sandbox needs Linux with bubblewrap: install them in a virtual machine, or on Windows in WSL 2.',
  'missing-program': (missing) =>
    `Install ${missing.package}, which has ${missing.program}: on Debian or Ubuntu, "sudo apt install ${missing.package}".`,
  refused: ({ detail }) =>
    `Install bubblewrap 0.7 or later, on a system that lets it make user namespaces. Here it said: ${printable(detail)}`,
};

export const arenaResults = {
  tooManyMatches: (matches: number, most: number): string =>
    `That would be ${number(matches)} matches, and the most is ${number(most)}. Lower --matches.`,
  botProblems,
  skipReasons,
  skippedTitle: 'Skipped',
  skippedOne: (path: string, reason: string): string => `${path} was skipped: ${reason}`,
  noSandbox: 'No sandbox can be had, so no bot was run.',
  sandboxProblems,
  sandboxExists: 'These bots run with your own rights. --sandbox keeps them from your files.',
  ladderExists: 'Random play is hard to beat, so it ranks well here. To mark a class, use --ladder.',
  faults,
  progress: (played: number, total: number): string => `${number(played)} of ${count(total, 'match', 'matches')}`,
  tooManyToReport: (throws: number, most: number): string =>
    `That would be ${number(throws)} throws, and a report holds at most ${number(most)}. Lower --matches or --throws.`,
  reportWritten: (file: string): string => `The report is in ${printable(file)}.`,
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
    rungs: 'Rungs',
    nextRung: 'Next to beat',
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
  notStarted: (times: number): string => `not started for ${number(times)} of them, having failed to start three times`,
  ladderLegend: (mark: number): string =>
    `Net wins per 1,000 throws, ± the standard error. A rung is beaten (*) by ${number(mark)} or more, with two standard errors to spare. Return is the mean score.`,
  rankedBy: {
    rungs: 'Ranked by rungs, then by return.',
    return: 'Ranked by return.',
    aggregate: 'Ranked by aggregate: return minus the best score against it.',
  },
  recalledMatches: (kept: number, total: number, folder: string): string =>
    `${number(kept)} of ${count(total, 'match', 'matches')} came from ${printable(folder)}.`,
  sparring: {
    unranked: 'unranked',
    nothingKept: 'Nothing is kept of a match against a bot.',
    severalBots: (folder: string, bots: number): string => `"${printable(folder)}" holds ${bots} bots. Name one file.`,
    cannotPlay: (bot: string, reason: string): string => `${printable(bot)} ${reason}`,
    forfeits: (bot: string, reason: string): string => `You win: ${printable(bot)} ${reason}`,
  },
  lawn: {
    playsOnlyRps: (bot: string): string =>
      `${bot} plays only rock-paper-scissors. Name a file, a folder or NAME=COMMAND.`,
    tooManyGames: (games: number, most: number): string =>
      `That would be ${number(games)} games, and the most is ${number(most)}. Lower --seeds.`,
    progress: (played: number, total: number): string => `${number(played)} of ${count(total, 'game')}`,
    summary: (games: number, seed: string): string =>
      `The lawn, ${count(games, 'game')} for each bot, seed ${printable(seed)}`,
    won: 'Won',
    survived: 'Survived',
    legend:
      'Survived is the mean of the turns in the games that were not won. A stopped or forfeited game scores none.',
    gamesTitle: 'Turns survived in each game',
    statuses: { won: 'won', stopped: 'stopped', forfeited: 'forfeit' },
    course: (game: number, level: string, seed: string): string => `${game} ${level}, seed ${seed}`,
    forfeited: (bot: string, games: number, reason: string): string =>
      `${printable(bot)} forfeited ${count(games, 'game')}: ${reason}`,
    firstAt: (game: number, turn: number): string => `first in game ${game}, at turn ${turn}`,
    refused: (move: string, why: string): string => `answered ${quote(move)}. ${why}`,
    movesAre: 'A move is "place PLANT X Y", "remove X Y" or "skip".',
    recalledGames: (kept: number, total: number, folder: string): string =>
      `${number(kept)} of ${count(total, 'game')} came from ${printable(folder)}.`,
    askForReplays: "--logs FOLDER keeps a replay of each game, and the bots' error output.",
    replaysKept: (folder: string): string =>
      `Replays and error output are in ${printable(folder)}. "rpz lawn watch FILE" shows a game.`,
  },
};
