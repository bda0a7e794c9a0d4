import type { TacticFault, TacticReport } from '../../app/tactic-check.ts';
import type { Move } from '../../lawn/moves.ts';
import type { Messages } from '../format.ts';
import { number } from './grammar.ts';
import { lawn } from './lawn.ts';

function moveText(move: Move): string {
  if (move.kind === 'skip') return 'skip';
  return `${move.kind === 'place' ? lawn.plants[move.plant] : 'dig'} at (${move.x}, ${move.y})`;
}

const lineText = (line: readonly Move[]): string => line.map(moveText).join(', then ') || 'doing nothing';

const faults: Messages<TacticFault> = {
  unfinished: () =>
    'There are too many lines to go through in time. Try fewer moves, less sun or fewer plants on offer.',
  'bad-limit': () => 'A tactic has a move limit of 1 to 4.',
  'open-lanes': () => "A tactic gives every zombie's lane, and here the seed draws some.",
  'has-mowers': () => 'A tactic has no mowers.',
  'no-win': () => 'Some line must win, and none does.',
  'shorter-win': ({ line }) => `Every move must be needed, but a lower limit is won too: ${lineText(line)}.`,
  'too-many-wins': ({ oneIn }) => `Too many lines win: at most 1 in ${oneIn} may.`,
  'several-ideas': ({ lines: [one, other] }) =>
    `The wins must be one idea, but these are two: ${lineText(one)}; and ${lineText(other)}.`,
  'too-long': ({ line }) => `A win must play out within 25 turns, and this one doesn't: ${lineText(line)}.`,
  'idle-zombie': ({ zombie }) => {
    const place = 'x' in zombie ? `at (${zombie.x}, ${zombie.y})` : `due in lane ${zombie.lane} on turn ${zombie.turn}`;
    return `The ${lawn.zombies[zombie.type]} ${place} is idle: without it, the same lines win.`;
  },
  'idle-plant': ({ plant }) =>
    `The ${lawn.plants[plant.type]} at (${plant.x}, ${plant.y}) is idle: without it, the same idea wins.`,
};

export const soundness = {
  makeTactic: 'Make it a tactic',
  examining: 'Going through every line, to see whether it is a sound tactic…',
  summary: ({ census, faults: found }: TacticReport): string =>
    census
      ? `Winning lines: ${number(census.wins)} of ${number(census.lines)}. ${found.length > 0 ? 'It is not a sound tactic yet:' : 'It is a sound tactic.'}`
      : 'It is not known whether this is a sound tactic:',
  faults,
};
