import { quote } from '../format.ts';
import { didYouMean, or } from './grammar.ts';

export interface CommandHelp {
  readonly about: string;
  readonly examples: readonly string[];
}

const command = (about: string, ...examples: string[]): CommandHelp => ({ about, examples });

export const help = {
  rpz: command(
    'Rock Paper Zombies: Rock-Paper-Scissors-Lizard-Spock, and a turn-based lawn defence. By itself it opens a menu.',
    'rpz',
    'rpz rps --name Ada --opponent mindreader',
    'rpz lawn campaign',
    'rpz web',
  ),
  club: command(
    'play other people: duels, boards, levels and bots on a server of your own',
    'rpz club serve --host 0.0.0.0',
    'rpz club join 192.168.1.5:7807 --name Ada',
    'rpz club duel',
  ),
  rps: command(
    'Rock-Paper-Scissors-Lizard-Spock against the computer, or a friend',
    'rpz rps',
    'rpz rps --name Ada --mode regular --best-of 5',
    'rpz rps --two --name Ada --rival Grace',
  ),
  rpsPlay: command(
    'play a match (the default)',
    'rpz rps play --free --opponent mindreader',
    'rpz rps play --name Ada --continue',
  ),
  lawn: command(
    'defend the lawn from the zombies, a turn at a time',
    'rpz lawn',
    'rpz lawn --level long-night --seed picnic',
    'rpz lawn campaign',
  ),
  lawnPlay: command(
    'play a level (the default)',
    'rpz lawn play --level my-level.xml',
    'rpz lawn play --name Ada --load "before the boss"',
  ),
  campaign: command(
    "the campaign's levels with their stars, to choose from",
    'rpz lawn campaign --name Ada',
    'rpz lawn campaign 3',
  ),
  today: command(
    "solve today's puzzle, a tactic that is the same for everyone",
    'rpz lawn today --name Ada',
    'rpz lawn today --date 2026-12-01',
  ),
  todayCalendar: command('your streak, and the days that you have played', 'rpz lawn today calendar --name Ada'),
  tactics: command(
    'solve one short puzzle after another, near your rating',
    'rpz lawn tactics --name Ada',
    'rpz lawn tactics --theme detour',
  ),
  tacticsList: command('list the tactics', 'rpz lawn tactics list --theme detour'),
  tacticsProgress: command(
    'your rating, its graph, and how you do at each theme',
    'rpz lawn tactics progress --name Ada',
  ),
  daily: command(
    "play the day's long game, which is the same for everyone",
    'rpz lawn daily',
    'rpz lawn daily --date 2026-12-01',
  ),
  endless: command(
    'last as many turns as you can against a horde that never stops growing',
    'rpz lawn endless --name Ada',
    'rpz lawn endless --seed picnic',
  ),
  saves: command(
    'list and delete saves and unfinished games',
    'rpz lawn saves --name Ada',
    'rpz lawn saves --name Ada --delete "old try"',
  ),
  share: command(
    'print a code or a link that carries a level',
    'rpz lawn share my-level.xml',
    'rpz lawn share level --site https://example.org/rpz/',
    'rpz lawn share first-pea --beat 12 --name Ada',
  ),
  watch: command(
    "watch a saved or shared game, or a level's solution",
    'rpz lawn watch game.json',
    'rpz lawn watch first-pea',
  ),
  level: command('make, list and check levels', 'rpz lawn level new', 'rpz lawn level check my-level.xml'),
  levelNew: command(
    'build a level of classic waves',
    'rpz lawn level new',
    'rpz lawn level new my-level.xml --waves 5,10,15',
    'rpz lawn level new --name Picnic --waves 3,6',
  ),
  levelEdit: command(
    'build or change a level line by line: any plant or zombie, waves, a move limit',
    'rpz lawn level edit Picket',
    'rpz lawn level edit my-level.xml',
  ),
  levelList: command('list the built-in levels and your own', 'rpz lawn level list'),
  levelCheck: command('check level files for mistakes', 'rpz lawn level check one.xml two.xml'),
  levelExpand: command(
    "print a level with every zombie's type, lane and turn",
    'rpz lawn level expand level --seed picnic',
  ),
  levelKeep: command(
    'keep a level that you were sent among your own, or as a file to edit',
    'rpz lawn level keep my-level.xml',
    'rpz lawn level keep first-pea remix.xml --name Remix',
  ),
  levelDelete: command('delete one of your own levels', 'rpz lawn level delete Picnic'),
  leaderboard: command(
    'show the players, ranked',
    'rpz leaderboard',
    'rpz leaderboard --search ada',
    'rpz leaderboard --game lawn --csv',
  ),
  history: command(
    'list the finished games, or watch one again',
    'rpz history --name Ada',
    'rpz history --game lawn --limit 5',
  ),
  player: command('show, rename or remove a player', 'rpz player', 'rpz player Ada', 'rpz player rename Ada Grace'),
  playerShow: command("show a player's statistics (the default)", 'rpz player show Ada'),
  playerRename: command('rename a player, who keeps everything', 'rpz player rename Ada Grace'),
  playerRemove: command('remove a player with their results and saves', 'rpz player remove Ada'),
  playerForget: command("make the mindreader forget a player's throws", 'rpz player forget Ada'),

  flags: {
    json: 'print JSON, for scripts',
    lang: 'the language (default: from the locale)',
    version: 'print the version',
    help: 'show the help',
    name: 'who is playing',
    mode: 'three gestures or five',
    bestOf: 'an odd number of rounds (default: 3)',
    free: 'play until you stop, with no winner',
    opponent: (names: readonly string[]): string =>
      `${names.join(', ')} (default: random); or, unranked, any bot that the arena takes`,
    two: 'two people at this keyboard; their throws are not shown',
    rival: "with --two, the second player's name",
    opponentSeed: "any text; makes the computer's throws repeatable",
    continue: 'go on with your latest unfinished game, or the one with this id',
    level: "a level's file, its name, or a share code or link",
    seed: 'any text; decides the lanes that the level leaves open',
    load: 'go on from a save: its name, or a .json file',
    campaignLevel: 'the number or name of a level to play',
    endlessSeed: "any text; the same one brings the same zombies (default: this week's)",
    date: "another day's puzzle",
    month: 'any day of the month to show',
    theme: 'only tactics with this theme ("rpz lawn tactics progress" names them)',
    missed: 'try again those that you missed',
    delete: 'delete this save or unfinished game',
    site: 'the address of a hosted copy of the game, to print a link',
    beat: 'challenge a friend to beat a win in this many turns, with no mowers',
    challenger: 'whose score that is',
    watched: 'a .json save, a share code or link, or a level',
    newFile: 'an .xml file to write; without one the level is kept by name',
    edited: 'an .xml file or one of your own levels; a new one is started',
    levelName: "the level's name",
    waves: 'the zombies in each wave, such as 5,10,15',
    force: 'replace a level or file that is already there',
    levelFiles: 'the files to check',
    game: 'only this game (JSON and CSV default to rps)',
    search: 'only names that contain this',
    limit: 'at most this many players (default: 20 on screen, else all)',
    csv: 'print CSV, for spreadsheets',
    pastGame: 'the id of a game to watch, from the list',
    pastGames: 'only this game',
    pastLimit: 'at most this many games (default: 20 on screen, else all)',
    pastDelete: "delete this game's replay; its result stays",
    playerName: "the player's name",
    newName: 'their new name',
    yes: "don't ask first",
  },

  /** Commander's own headings are the keys of its translations. */
  titles: {
    'Usage:': 'Usage:',
    'Arguments:': 'Arguments:',
    'Options:': 'Options:',
    'Commands:': 'Commands:',
    common: 'Everywhere:',
    examples: 'Examples:',
  },
  /** For the words in brackets, such as `<name>`, where they differ from the English. */
  placeholders: {} as Readonly<Record<string, string>>,
  eachWave: 'Each size in --waves',
  see: (path: string): string => `See "${path} --help".`,
  unknownCommand: (typed: string, nearest?: string): string =>
    `Unknown command ${quote(typed)}.${didYouMean(nearest && quote(nearest))}`,
  unknownOption: (typed: string, nearest?: string): string => `Unknown option ${quote(typed)}.${didYouMean(nearest)}`,
  missingValue: (option: string): string => `The option ${option} needs a value.`,
  missingArgument: (name: string): string => `The argument <${name}> is missing.`,
  excessArgument: (typed: string): string => `The argument ${quote(typed)} is one too many.`,
  conflict: (first: string, second: string): string => `${first} and ${second} can't be used together.`,
  badChoice: (flag: string, typed: string, choices: readonly string[], nearest?: string): string =>
    `${flag} must be ${or(choices)}, not ${quote(typed)}.${didYouMean(nearest)}`,
  badBestOf: (typed: string, most: number): string =>
    `--best-of must be an odd number from 1 to ${most}, not ${quote(typed)}.`,
  badDate: (typed: string): string => `--date must be a date such as 2026-12-01, not ${quote(typed)}.`,
};
