// What a player has yet to be told.
import type { Tile } from '../../lawn/board.ts';
import { BUILT_IN_IDS, builtInLevel } from '../../lawn/built-in.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { plantsIn, zombiesIn } from '../../lawn/level/pieces.ts';
import type { PlantType, ZombieType } from '../../lawn/roster.ts';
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

export interface Stranger {
  readonly type: PlantType | ZombieType;
  /** Where one stands. None for a plant that is only on offer. */
  readonly tile: Tile | undefined;
}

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
  return piecesIn(level)
    .filter((type) => !met.has(type))
    .map((type) => {
      const piece = onLawn.find((other) => other.type === type);
      return { type, tile: piece && { x: piece.x, y: piece.y } };
    });
}
