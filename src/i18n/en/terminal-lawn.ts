import type { Tile } from '../../lawn/board.ts';
import type { Crowd } from '../../lawn/crowds.ts';
import type { Batch } from '../../lawn/schedule.ts';
import type { View } from '../../lawn/view.ts';
import { printable } from '../format.ts';
import { count } from './grammar.ts';
import { lawn } from './lawn.ts';

const crowds = (groups: readonly Crowd[]): string => groups.map(lawn.crowd).join(', ');

export const garden = {
  goal: 'Zombies walk in from the right. Spend sun on plants to stop them before they reach the house. A mower [ LM ] saves its lane once.',
  howTo: (move: string, { x, y }: Tile): string =>
    `Type "${move}" to plant in column ${x} of lane ${y}. Enter skips a turn, "wait" several. Also: hint, undo, waves, help, quit.`,
  legend:
    '"Z = 10" is a zombie with health 10, and "<2" under it says that it steps in 2 turns. "cold" is chilled, and "hypn" is hypnotized.',
  legends: {
    sidestep: '"up" or "down" is where a Garlic sends its zombie, or a Dodger goes when it is hit.',
    fuse: '"boom 1" goes off next turn.',
    pole: '"pole" has yet to jump.',
    underground: '"digs" is underground.',
  },
  typing:
    'TYPE is a plant\'s name or letters, and "place" may be left out: "p 1 2". X is the column and Y the lane. Tab completes a word.',
  help: [
    ['place TYPE X Y', 'plant (one turn)'],
    ['remove X Y', 'dig a plant up (one turn)'],
    ['skip, or Enter', 'let one turn pass'],
    ['wait', 'skip until something needs you'],
    ['finish', 'skip to the end, if that wins'],
    ['preview [MOVE]', 'see what a move would bring about'],
    ['types, waves', 'the plants and zombies; who is still to come'],
    ['board, look X Y', 'the lawn again; everyone on one tile'],
    ['undo, redo, restart', 'take moves back, or play them again'],
    ['hint', 'the next move of a win (the game then earns one star)'],
    ['review, rewind', 'find the last turn that could be won; go back to it'],
    ['watch, share, keep', 'see this game again; get a code; keep the level'],
    ['save [NAME|FILE]', 'save under a name, or to a .json file'],
    ['load NAME|FILE, saves', 'go on from a save; list them'],
    ['retry, next, levels', 'this level afresh; the next one; any other'],
    ['player NAME', 'switch player'],
    ['quit', 'stop; "rpz lawn --continue" goes on with the game'],
  ],
  takesNothing: (command: string): string => `"${command}" takes nothing after it.`,
  wavesUsage: 'Type "waves" for the next arrivals, or "waves all" for every one.',
  moreWaves: '… More are coming: "waves all" lists every one.',
  lookUsage: 'Give a column and a lane, as in "look 8 2".',
  loadUsage: 'Give a save\'s name or a .json file, as in "load my game". "saves" lists them.',

  title: (name: string): string => `Level "${name}"`,
  seed: (seed: string): string => `seed ${seed}`,
  par: (turns: number): string => `par ${turns}`,
  author: (name: string): string => `A level by ${name}.`,
  tip: (text: string): string => `Tip: ${text}`,
  status: (
    { turn, sun, sunIn, wave, waves, remaining, movesLeft }: View,
    falling: number,
    isEndless: boolean,
  ): string =>
    `Turn ${turn} · Sun ${sun} (+${falling} in ${sunIn})` +
    (isEndless ? '' : ` · Wave ${wave} of ${waves} · Zombies remaining ${remaining}`) +
    (movesLeft === undefined ? '' : ` · Moves left ${movesLeft}`),
  outOfMoves: 'No moves are left: the rest of the game plays itself out.',
  shortened: 'Full tiles are shortened to fit: "look X Y" shows one.',
  needsColumns: (needed: number, columns: number): string =>
    `The lawn needs ${needed} columns, and this window has ${columns}.`,
  needsRows: (needed: number, rows: number): string => `The lawn needs ${needed} rows, and this window has ${rows}.`,
  /** Each must fit a tile's seven columns: a zombie's states, beside its countdown, four. */
  marks: {
    chilled: 'cold',
    hypnotized: 'hypn',
    pole: 'pole',
    underground: 'digs',
    up: 'up',
    down: 'down',
    armed: 'armed',
    fuseIn: (turns: number): string => `boom ${turns}`,
    armedIn: (turns: number): string => `arms ${turns}`,
    sunIn: (turns: number): string => `sun ${turns}`,
    more: (hidden: number): string => `+${hidden} more`,
  },
  next: (turns: number, groups: readonly Crowd[]): string => `Coming ${lawn.inTurns(turns)}: ${crowds(groups)}.`,
  noMoreArrivals: 'No more are coming in this wave.',
  affordable: (plants: readonly string[]): string =>
    plants.length > 0
      ? `You can plant: ${plants.join(', ')}.`
      : 'You can\'t afford a plant now. Enter skips a turn, "wait" several.',
  typeFinish: 'Type "finish".',
  nextStar: (stars: number, par: number): string =>
    ['Win without hints or mowers for a second star.', `Win within ${count(par, 'turn')} for the third star.`][
      stars - 1
    ] ?? 'All three stars!',
  pasteThis: 'Paste this to a friend:',
  afterRun: 'Type "retry" for another run on this seed, or "levels" for another level. Also: undo, watch, share, quit.',
  whatNow: (won: boolean, hasNext: boolean): string =>
    `Type ${hasNext ? '"next" for the next level, ' : ''}${won ? '' : '"review" to see where it went wrong, '}"retry" to play again, or "levels" for another. Also: undo, watch, share, quit.`,

  plant: 'Plant',
  notOffered: (effect: string): string => `${effect} (not on offer)`,
  zombie: 'Zombie',
  cost: 'Cost',
  health: 'Health',
  bite: 'Bite',
  pace: 'Pace',
  wave: (wave: number): string => `Wave ${wave}`,
  batch: ({ waveTurn, inTurns, groups }: Batch): string =>
    `Turn ${waveTurn} of the wave${inTurns === null ? '' : ` (${lawn.inTurns(inTurns)})`}: ${crowds(groups)}`,
  emptyTile: 'That tile is empty.',
  previewStart: 'Preview: this would happen.',
  previewEnd: 'End of the preview. No turn has been played.',
  wouldWin: 'That would win the game.',

  saved: (name: string): string => `Saved as "${printable(name)}".`,
  notSaved: 'Not saved.',
  shareGame: 'A friend can watch this game with "rpz lawn watch CODE", or in the browser:',
  shareLevel: 'A friend can play this level with "rpz lawn --level CODE", or in the browser:',

  hint: (move: string): string => `Hint: ${move}`,
  noHint: 'No win was found from here. Type "review" to find the last turn that had one.',
  searching: 'Looking back for a win…',
  nothingToReview: 'You won: there is nothing to mend. Type "watch" to see it again.',
  noReview: 'No win was found from any turn of this game.',
  stillWinnable: 'This game can still be won from here. Type "hint" for the next move.',
  lastWinnable: (turn: number): string =>
    turn === 0
      ? 'A win was found from the start, but none after your first move.'
      : `A win was found after turn ${turn}, but none after your move in turn ${turn + 1}.`,
  askRewind: 'Retry from there?',
  typeRewind: 'Type "rewind" to retry from there.',
  rewound: 'The game can be won from here. "hint" shows how.',
  askNextTurn: 'Enter for the next turn, q to stop:',
  watching: (turn: number, turns: number, move: string): string => `Move ${turn} of ${turns}: ${move}`,
  watched: { won: 'That wins the game.', lost: 'That loses the game.', playing: 'That is the game so far.' },
};
