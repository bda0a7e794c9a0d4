import { fail, ok, type Result } from '../core/result.ts';
import { plainWord, suggestWord } from '../core/words.ts';
import type { Tile } from './board.ts';
import { PLANT_TYPES, PLANTS, type PlantType } from './plants.ts';

export type Move =
  | ({ readonly kind: 'place'; readonly plant: PlantType } & Tile)
  | ({ readonly kind: 'remove' } & Tile)
  | { readonly kind: 'skip' };

export const SKIP: Move = { kind: 'skip' };

/** What is wrong with a line's form. Whether the rules allow the move is asked later. */
export type MoveTextProblem =
  | { readonly code: 'unknown-command'; readonly typed: string; readonly nearest?: string }
  | { readonly code: 'unknown-plant'; readonly typed: string; readonly nearest?: PlantType }
  | { readonly code: 'bad-arguments'; readonly command: Move['kind']; readonly notWhole?: string };

/** The plants' names in the player's language. */
export type PlantNames = Readonly<Partial<Record<PlantType, string>>>;

const MOST_WORDS_IN_A_NAME = 3;

/** A move as saves and solutions spell it. */
export function formatMove(move: Move): string {
  if (move.kind === 'place') return `place ${move.plant} ${move.x} ${move.y}`;
  return move.kind === 'remove' ? `remove ${move.x} ${move.y}` : 'skip';
}

/** How many moves two lines share before they part. */
export function sharedLength(a: readonly Move[], b: readonly Move[]): number {
  const parting = a.findIndex((move, index) => {
    const other = b[index];
    return !other || formatMove(move) !== formatMove(other);
  });
  return parting < 0 ? a.length : parting;
}

/** Reads a move as people type it: `place sunflower 0 0`, `snow pea (3, 2)`, `p 1 2`, `remove 3,2`, `skip` or nothing. */
export function parseMove(line: string, names: PlantNames = {}): Result<Move, MoveTextProblem> {
  const words = wordsOf(line);
  const [first = line.trim() || 'skip', ...rest] = words;

  switch (first.toLowerCase()) {
    case 'skip':
      return rest.length === 0 ? ok(SKIP) : fail({ code: 'bad-arguments', command: 'skip' });
    case 'remove': {
      const tile = readTile(rest, 'remove');
      return tile.ok ? ok({ kind: 'remove', ...tile.value }) : tile;
    }
    case 'place':
      return parsePlacement(rest, names);
    default: {
      // `place` may be left out, so a word that is, or is nearly, a plant's starts a placement.
      const placement = parsePlacement(words, names);
      const isPlacement = placement.ok || leadingPlant(words, names) || 'nearest' in placement.error;
      return isPlacement ? placement : fail({ code: 'unknown-command', typed: first });
    }
  }
}

/** Reads a tile by itself: `3 2`, `3,2` or `(3, 2)`. */
export function parseTile(text: string): Tile | undefined {
  const tile = readTile(wordsOf(text), 'remove');
  return tile.ok ? tile.value : undefined;
}

export function wordsOf(line: string): string[] {
  return line.split(/[\s(),]+/).filter((word) => word !== '');
}

function parsePlacement(words: readonly string[], names: PlantNames): Result<Move, MoveTextProblem> {
  const found = leadingPlant(words, names);
  if (found) {
    const tile = readTile(words.slice(found.length), 'place');
    return tile.ok ? ok({ kind: 'place', plant: found.plant, ...tile.value }) : tile;
  }
  const firstNumber = words.findIndex((word) => /^[+-]?\d/.test(word));
  const typed = words.slice(0, firstNumber < 0 ? undefined : firstNumber).join(' ');
  if (typed === '') return fail({ code: 'bad-arguments', command: 'place' });
  const suggestion = suggestWord(typed, [...PLANT_TYPES, ...Object.values(names)]);
  const nearest = suggestion && plantNamed(suggestion, names);
  return fail({ code: 'unknown-plant', typed, ...(nearest && { nearest }) });
}

/** The plant that the first words name, and how many words that takes. */
function leadingPlant(words: readonly string[], names: PlantNames): { plant: PlantType; length: number } | undefined {
  for (let length = 1; length <= MOST_WORDS_IN_A_NAME; length++) {
    const plant = plantNamed(words.slice(0, length).join(''), names);
    if (plant) return { plant, length };
  }
  return undefined;
}

function plantNamed(text: string, names: PlantNames): PlantType | undefined {
  const word = plainWord(text);
  return (
    PLANT_TYPES.find((type) => type === word || PLANTS[type].letters.toLowerCase() === word) ??
    PLANT_TYPES.find((type) => plainWord(names[type] ?? type) === word)
  );
}

function readTile(words: readonly string[], command: Move['kind']): Result<Tile, MoveTextProblem> {
  const notWhole = words.find((word) => !/^[+-]?\d+$/.test(word));
  if (notWhole !== undefined) return fail({ code: 'bad-arguments', command, notWhole });
  const [x, y] = words.map((word) => Number(word) || 0);
  if (x === undefined || y === undefined || words.length > 2) return fail({ code: 'bad-arguments', command });
  return ok({ x, y });
}
