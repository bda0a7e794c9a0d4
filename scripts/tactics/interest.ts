// What makes a sound tactic worth playing.
import { COLUMNS } from '../../src/lawn/board.ts';
import type { PlantRef, ZombieRef } from '../../src/lawn/events.ts';
import type { Move } from '../../src/lawn/moves.ts';
import { PLANTS } from '../../src/lawn/plants.ts';
import type { State } from '../../src/lawn/state.ts';
import { storyOf } from '../../src/lawn/tactics/themes.ts';

/** A line that mostly plants shooters is a sum, and no idea. */
export function extraShooters(line: readonly Move[]): number {
  const shooters = line.filter((move) => move.kind === 'place' && PLANTS[move.plant].role === 'shooter');
  return Math.max(0, shooters.length - 1);
}

/** Whether the zombies are all linked, by meeting the same plants or each other. If not, it is several small puzzles. */
export function isOneFight(start: State, line: readonly Move[]): boolean {
  const leaders = new Map<number, number>();
  const leaderOf = (piece: number): number => (leaders.has(piece) ? leaderOf(leaders.get(piece) as number) : piece);
  const groupOf = (piece: PlantRef | ZombieRef): number =>
    leaderOf('id' in piece ? piece.id : -1 - piece.y * COLUMNS - piece.x);
  const link = (a: PlantRef | ZombieRef, b: PlantRef | ZombieRef): void => {
    if (groupOf(a) !== groupOf(b)) leaders.set(groupOf(a), groupOf(b));
  };

  for (const event of storyOf(start, line)) {
    if ('target' in event) link(event.zombie, event.target);
    if (!('plant' in event)) continue;
    if ('zombie' in event) link(event.plant, event.zombie);
    if ('zombies' in event) for (const zombie of event.zombies) link(event.plant, zombie);
  }
  return new Set(start.lanes.flatMap(({ zombies }) => zombies.map(groupOf))).size === 1;
}

export function hostileHealth({ lanes }: State): number {
  let health = 0;
  for (const { zombies } of lanes) for (const { hp, hypnotized } of zombies) if (!hypnotized) health += hp;
  return health;
}
