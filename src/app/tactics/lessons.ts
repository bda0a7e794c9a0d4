// What a player has yet to be told.
import type { Tile } from '../../lawn/board.ts';
import { BUILT_IN_IDS, builtInLevel } from '../../lawn/built-in.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { plantsIn, zombiesIn } from '../../lawn/level/pieces.ts';
import { PLANTS, type PlantKind, SUN_PERIOD } from '../../lawn/plants.ts';
import type { PlantType, ZombieType } from '../../lawn/roster.ts';
import { ZOMBIES, type ZombieKind } from '../../lawn/zombies.ts';
import type { GameResult, StoredTry } from '../records.ts';
import { dateIn } from './days.ts';
import { ratedTries } from './rating.ts';

/** A player's first tactics are the easiest of so many moves. Each comes with one rule, and has its idea told. */
const LESSONS = [
  { code: 'one-idea', moves: 1 },
  { code: 'timing', moves: 1 },
  { code: 'undo', moves: 2 },
] as const;
export type Lesson = (typeof LESSONS)[number];

export function lessonFor(tries: readonly StoredTry[]): Lesson | undefined {
  return LESSONS[ratedTries(tries).filter(({ puzzle }) => !dateIn(puzzle)).length];
}

type Piece =
  | { readonly type: PlantType; readonly plant: PlantKind; readonly sunPeriod: number }
  | { readonly type: ZombieType; readonly zombie: ZombieKind };

/** With where one stands, unless it is a plant that is only on offer. */
export type Stranger = Piece & { readonly tile: Tile | undefined };

export function piecesIn(level: DealtLevel): (PlantType | ZombieType)[] {
  return [...zombiesIn(level), ...plantsIn(level)];
}

/** The level's pieces that the player has met neither in a tactic nor in a built-in level that they finished. */
export function strangersIn(
  level: DealtLevel,
  tries: readonly StoredTry[],
  results: readonly GameResult[],
): Stranger[] {
  const played = new Set(results.flatMap((result) => (result.kind === 'lawn' ? result.source.id : [])));
  const met = new Set<string>([
    ...tries.flatMap(({ pieces }) => pieces),
    ...BUILT_IN_IDS.filter((id) => played.has(id)).flatMap((id) => piecesIn(dealLevel(builtInLevel(id), ''))),
  ]);
  const onLawn = [...(level.standing ?? []), ...level.planted];
  const pieces: Piece[] = [
    ...zombiesIn(level).map((type) => ({ type, zombie: ZOMBIES[type] })),
    ...plantsIn(level).map((type) => ({ type, plant: PLANTS[type], sunPeriod: SUN_PERIOD })),
  ];
  return pieces
    .filter(({ type }) => !met.has(type))
    .map((piece) => {
      const standing = onLawn.find(({ type }) => type === piece.type);
      return { ...piece, tile: standing && { x: standing.x, y: standing.y } };
    });
}
