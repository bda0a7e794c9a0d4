// The words that can start a line in a lawn game, beside the moves.
import { plainWord } from '../../core/words.ts';
import { meant, spellingsOf } from '../../i18n/typed.ts';
import { formatMove, type Move } from '../../lawn/moves.ts';
import type { PlantType } from '../../lawn/plants.ts';
import { type Completer, completing } from '../input.ts';

export const COMMANDS = [
  ...(['wait', 'finish', 'undo', 'redo', 'restart'] as const),
  ...(['help', 'types', 'waves', 'board', 'look', 'preview'] as const),
  ...(['hint', 'review', 'rewind', 'watch'] as const),
  ...(['save', 'load', 'saves', 'share', 'keep'] as const),
  ...(['retry', 'next', 'levels', 'player', 'quit'] as const),
];
export type Command = (typeof COMMANDS)[number];

export const TACTIC_COMMANDS = [
  ...(['undo', 'restart', 'retry', 'hint', 'giveup', 'watch', 'next'] as const),
  ...(['help', 'types', 'board', 'look', 'preview', 'progress', 'calendar', 'share', 'quit'] as const),
];
export type TacticCommand = (typeof TACTIC_COMMANDS)[number];

/** All that may be suggested for a mistyped word. */
export function firstWords(commands: readonly string[] = COMMANDS): string[] {
  return ['place', 'remove', 'skip', ...commands];
}

export const TAKES_ARGUMENT: readonly string[] = ['look', 'preview', 'waves', 'save', 'load', 'player'];

/** A line with its first word as the rules know it. */
export function inEnglish(line: string): string {
  return line.replace(/\S+/, (word) => meant(word, firstWords([...COMMANDS, ...TACTIC_COMMANDS])) ?? word);
}

/** A move as this player would type it, with the plant's name in their language. */
export function asTyped(move: Move, names: Readonly<Record<PlantType, string>>): string {
  return move.kind === 'place' ? formatMove(move).replace(move.plant, plainWord(names[move.plant])) : formatMove(move);
}

/** Completes a command, or a plant wherever one may stand. */
export function completeLine(
  offered: readonly PlantType[],
  names: Readonly<Record<PlantType, string>>,
  commands: readonly string[] = COMMANDS,
): Completer {
  const plants = offered.map((type) => `${plainWord(names[type])} `);
  const [preview, place] = ['preview', 'place'].map((word) => spellingsOf(word).join('|'));
  const leading = new RegExp(`^\\s*(?:(?:${preview})\\s+)?(?:(${place})\\s+)?`, 'i');
  return (typed) => {
    const [lead = '', placing] = leading.exec(typed) ?? [];
    const choices = placing ? plants : ['place ', 'remove ', 'skip', ...plants, ...(/\S/.test(lead) ? [] : commands)];
    const found = completing(choices.map((choice) => lead + choice))(typed);
    // `pl` is `place` a hundred times for each `player`.
    return typed !== '' && found.includes('place ') ? found.filter((line) => line !== 'player') : found;
  };
}
