export interface ZombieKind {
  /** What stands for it on the text board. */
  readonly letters: string;
  readonly health: number;
  readonly bite: number;
  /** Turns to cross a tile. */
  readonly pace: number;
  /** The pace that it changes to at this health or less. */
  readonly rage: { readonly health: number; readonly pace: number } | null;
}

// Saves are lists of moves, so a row never changes once released. Rows may be added.
const TABLE = {
  basic: { letters: 'Z', health: 10, bite: 1, pace: 2, rage: null },
  bucket: { letters: 'BZ', health: 15, bite: 1, pace: 2, rage: null },
  football: { letters: 'FZ', health: 20, bite: 2, pace: 1, rage: null },
  gargantuar: { letters: 'GZ', health: 35, bite: 4, pace: 3, rage: null },
  newspaper: { letters: 'NZ', health: 20, bite: 1, pace: 2, rage: { health: 10, pace: 1 } },
} as const satisfies Record<string, ZombieKind>;

export type ZombieType = keyof typeof TABLE;
export const ZOMBIES: Readonly<Record<ZombieType, ZombieKind>> = TABLE;
export const ZOMBIE_TYPES = Object.keys(TABLE) as readonly ZombieType[];

/** A chilled zombie's pace is multiplied by this. */
export const CHILL_FACTOR = 2;
