// Plants and zombies as a person names them.
import { plainWord, suggestWord } from '../../../core/words.ts';
import { PLANTS } from '../../../lawn/plants.ts';
import { PLANT_TYPES, type PlantType, ZOMBIE_TYPES, type ZombieType } from '../../../lawn/roster.ts';
import { ZOMBIES } from '../../../lawn/zombies.ts';
import type { Terminal } from '../../terminal.ts';

export type Piece =
  { readonly kind: 'plant'; readonly type: PlantType } | { readonly kind: 'zombie'; readonly type: ZombieType };

/** "Zombie con la porta". */
const MOST_WORDS_IN_A_NAME = 4;

/** A piece answers to its word, its letters and its name; a zombie also to its name without the "Zombie". */
function namesOf({ words: { lawn } }: Terminal): Map<string, Piece> {
  const plants = PLANT_TYPES.flatMap((type) =>
    [type, PLANTS[type].letters, lawn.plants[type]].map((name) => [name, { kind: 'plant', type }] as const),
  );
  const zombies = ZOMBIE_TYPES.flatMap((type) =>
    [type, ZOMBIES[type].letters, lawn.zombies[type], lawn.zombies[type].replace(/^Zombie .*?(\S+)$/, '$1')].map(
      (name) => [name, { kind: 'zombie', type }] as const,
    ),
  );
  const named: (readonly [string, Piece])[] = [...plants, ...zombies];
  return new Map(named.map(([name, piece]) => [plainWord(name), piece]));
}

/** The piece that the first words name, and the words after it. */
export function leadingPiece(terminal: Terminal, words: readonly string[]): [Piece, string[]] | undefined {
  const names = namesOf(terminal);
  for (let length = Math.min(words.length, MOST_WORDS_IN_A_NAME); length > 0; length--) {
    const piece = names.get(plainWord(words.slice(0, length).join('')));
    if (piece) return [piece, words.slice(length)];
  }
  return undefined;
}

/** The names worth completing or suggesting: not the letters. */
export function pieceWords(terminal: Terminal, kind?: Piece['kind']): string[] {
  const names = [...namesOf(terminal)].filter(
    ([name, piece]) => name.length > 2 && (kind ?? piece.kind) === piece.kind,
  );
  return names.map(([name]) => name).filter((name) => !name.includes('zombie'));
}

export function nearestPiece(terminal: Terminal, typed: string, kind?: Piece['kind']): string | undefined {
  return suggestWord(typed, pieceWords(terminal, kind));
}
