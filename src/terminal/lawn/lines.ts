// The words that can start a line in a lawn game, beside the moves.
import { plainWord } from '../../core/words.ts';
import { formatMove, type Move } from '../../lawn/moves.ts';
import type { PlantType } from '../../lawn/plants.ts';
import { type Completer, completing } from '../input.ts';

const COMMANDS = [
  ...(['wait', 'finish', 'undo', 'redo', 'restart'] as const),
  ...(['help', 'types', 'waves', 'board', 'look', 'preview'] as const),
  ...(['hint', 'review', 'rewind', 'watch'] as const),
  ...(['save', 'load', 'saves', 'share'] as const),
  ...(['retry', 'next', 'levels', 'player', 'quit'] as const),
];
export type Command = (typeof COMMANDS)[number];

/** All that may be suggested for a mistyped word. */
export const FIRST_WORDS = ['place', 'remove', 'skip', ...COMMANDS];

export const TAKES_ARGUMENT: readonly Command[] = ['look', 'preview', 'save', 'load', 'player'];

const ALIASES = new Map<string, Command>([
  ['?', 'help'],
  ['aiuto', 'help'],
  ['u', 'undo'],
  ['w', 'wait'],
  ['q', 'quit'],
  ['exit', 'quit'],
  ['esci', 'quit'],
  ['suggerimento', 'hint'],
  ['annulla', 'undo'],
  ['ondate', 'waves'],
]);

export function commandNamed(word: string): Command | undefined {
  return COMMANDS.find((command) => command === word) ?? ALIASES.get(word);
}

/** A move as this player would type it, with the plant's name in their language. */
export function asTyped(move: Move, names: Readonly<Record<PlantType, string>>): string {
  return move.kind === 'place' ? formatMove(move).replace(move.plant, plainWord(names[move.plant])) : formatMove(move);
}

/** Completes a command, or a plant wherever one may stand. */
export function completeLine(offered: readonly PlantType[], names: Readonly<Record<PlantType, string>>): Completer {
  const plants = offered.map((type) => `${plainWord(names[type])} `);
  return (typed) => {
    const [lead = ''] = /^\s*(?:preview\s+)?(?:place\s+)?/i.exec(typed) ?? [];
    const choices = /place/i.test(lead)
      ? plants
      : ['place ', 'remove ', 'skip', ...plants, ...(/\S/.test(lead) ? [] : COMMANDS)];
    const found = completing(choices.map((choice) => lead + choice))(typed);
    // `pl` is `place` a hundred times for each `player`.
    return typed !== '' && found.includes('place ') ? found.filter((line) => line !== 'player') : found;
  };
}
