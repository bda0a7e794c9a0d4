// The words that can start a line in a lawn game, beside the moves.
import { plainWord } from '../../core/words.ts';
import { formatMove, type Move } from '../../lawn/moves.ts';
import type { PlantType } from '../../lawn/plants.ts';
import { type Completer, completing } from '../input.ts';

const COMMANDS = [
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

/** Short forms, and the Italian words, which work in either language. */
const ALIASES: Readonly<Partial<Record<Command | TacticCommand | Move['kind'], readonly string[]>>> = {
  place: ['pianta'],
  remove: ['estirpa', 'togli'],
  skip: ['passa'],
  wait: ['w', 'aspetta', 'attendi'],
  finish: ['finisci'],
  undo: ['u', 'annulla'],
  redo: ['ripeti'],
  restart: ['ricomincia'],
  help: ['?', 'aiuto'],
  types: ['tipi'],
  waves: ['ondate'],
  board: ['prato'],
  look: ['guarda'],
  preview: ['anteprima'],
  hint: ['indizio', 'suggerimento'],
  review: ['analisi'],
  rewind: ['torna'],
  watch: ['rivedi'],
  save: ['salva'],
  load: ['carica'],
  saves: ['salvataggi'],
  share: ['condividi'],
  retry: ['riprova'],
  next: ['prossimo'],
  levels: ['livelli'],
  player: ['giocatore'],
  giveup: ['abbandona'],
  progress: ['progressi'],
  calendar: ['calendario'],
  quit: ['q', 'exit', 'esci'],
};

function meaningOf(word: string): string {
  return Object.entries(ALIASES).find(([, aliases]) => aliases.includes(word.toLowerCase()))?.[0] ?? word;
}

export function commandNamed(word: string): Command | undefined {
  const meant = meaningOf(word);
  return COMMANDS.find((command) => command === meant);
}

export function tacticCommandNamed(word: string): TacticCommand | undefined {
  const meant = meaningOf(word);
  return TACTIC_COMMANDS.find((command) => command === meant);
}

/** A line with its first word as the rules know it. */
export function inEnglish(line: string): string {
  return line.replace(/\S+/, meaningOf);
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
  return (typed) => {
    const [lead = ''] = /^\s*(?:(?:preview|anteprima)\s+)?(?:(?:place|pianta)\s+)?/i.exec(typed) ?? [];
    const choices = /place|pianta/i.test(lead)
      ? plants
      : ['place ', 'remove ', 'skip', ...plants, ...(/\S/.test(lead) ? [] : commands)];
    const found = completing(choices.map((choice) => lead + choice))(typed);
    // `pl` is `place` a hundred times for each `player`.
    return typed !== '' && found.includes('place ') ? found.filter((line) => line !== 'player') : found;
  };
}
