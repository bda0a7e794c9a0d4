import type { ZombieEntry } from '../../lawn/level/level.ts';
import { quote } from '../format.ts';
import { count, didYouMean } from './grammar.ts';

const KINDS = { plant: 'a plant', zombie: 'a zombie', either: 'a plant or a zombie' };

export const editor = {
  howTo: (target: string): string =>
    `Each change is kept in ${target}. Try "vaulter 6 2", "garlic 3 2", "send bucket 1 4", "offer all" or "moves 2". Also: check, play, undo, types, help, quit.`,
  help: [
    ['place TYPE X Y [HEALTH]', 'put a plant or a zombie on the lawn'],
    ['remove X Y', 'take away what was put there last'],
    ['send TYPE LANE TURN [N]', 'zombies that arrive in this wave; LANE may be "any"'],
    ['unsend LANE TURN [N]', 'take them back'],
    ['wave NUMBER [SIZE]', 'go to a wave, or add one; SIZE makes it classic'],
    ['drop', 'delete this wave'],
    ['offer PLANTS|all|none', 'what the player can plant'],
    ['mowers LANES|all|none', 'the lanes with a mower'],
    ['sun N', 'the sun at the start'],
    ['moves N|none', 'the move limit'],
    ['tactic', 'a short limit, no mowers or waves; "check" tests it'],
    ['par [N|none]', "the turns to beat; by itself, the solver's"],
    ['name, author, tip TEXT', 'what the player reads'],
    ['board, waves, types', 'the lawn again; every wave; every piece'],
    ['check, watch, play', 'can it be won; see how; try it yourself'],
    ['undo, redo', 'take changes back, or make them again'],
    ['save NAME|FILE.xml', 'go on in a copy'],
    ['quit', 'stop'],
  ],
  typing: 'TYPE is a name or its letters, and "place" may be left out: "vz 6 2". Tab completes a word.',
  examples: {
    place: 'place vaulter 6 2',
    remove: 'remove 6 2',
    send: 'send bucket 1 4',
    unsend: 'unsend 1 4',
    wave: 'wave 2',
    drop: 'drop',
    offer: 'offer garlic peashooter',
    mowers: 'mowers 0 4',
    sun: 'sun 200',
    moves: 'moves 2',
    tactic: 'tactic',
    par: 'par 12',
  },
  usage: (example: string): string => `Write it as in "${example}". Type "help" for more.`,
  fields: {
    lane: 'The lane',
    turn: 'The turn',
    wave: 'The wave',
    count: 'The number of zombies',
    size: 'The number of zombies',
    health: 'The health',
    sun: 'The sun',
    moves: 'The move limit',
    par: 'The par',
  },
  unknownPiece: (typed: string, kind: 'plant' | 'zombie' | undefined, nearest: string | undefined): string =>
    `${quote(typed)} is not ${KINDS[kind ?? 'either']}.${didYouMean(nearest && quote(nearest))} Type "types" for the list.`,
  nothingThere: 'There is nothing there.',

  settings: ({ sun, moves, par }: Readonly<Record<'sun' | 'moves' | 'par', string>>): string =>
    `Sun ${sun} · ${moves ? `Move limit ${moves}` : 'No move limit'} · ${par ? `Par ${par}` : 'No par'}`,
  offer: (plants: readonly string[]): string => `On offer: ${plants.join(', ') || 'nothing'}.`,
  wave: (wave: number, waves: number, contents: readonly string[]): string =>
    `Wave ${wave} of ${waves}: ${contents.join(', ') || 'no arrivals'}.`,
  classicWave: (size: number): string => `classic, ${count(size, 'zombie')}`,
  entry: (name: string, { lane, turn, count: size }: ZombieEntry): string =>
    `${size > 1 ? `${size} × ` : ''}${name} in ${lane === undefined ? 'any lane' : `lane ${lane}`} on turn ${turn}`,
  emptyWave: (wave: number): string => `Wave ${wave} needs a zombie. Until it has one, changes are not kept.`,

  afterWin: 'Type "watch" to see how, or "par" to make that the par.',
  playTest: 'A play-test, which counts for nothing. "quit" comes back here.',
  noPlayInJson: 'With --json, play the level with "rpz lawn --level".',
  changedElsewhere: 'Another program has changed this level, so it is left as it is. "save NAME" goes on in a copy.',
  askLoseComments: 'The first change will rewrite this level without its comments. Go on?',
  published: (name: string): string =>
    `That is a club's level. Make a copy to edit with: rpz lawn level keep ${name} --name NAME`,
  builtIn: (name: string): string =>
    `That is a built-in level. Make a copy to edit with: rpz lawn level keep ${name} --name NAME`,
};
