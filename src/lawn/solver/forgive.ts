import { HOUSE } from '../board.ts';
import type { Zombie } from '../lane.ts';
import type { State } from '../state.ts';

/** Lets a lost game go on without the zombies that lost it, and gives them. */
export function forgive(state: State): Zombie[] {
  const through: Zombie[] = [];
  for (const lane of state.lanes) {
    const before = through.length;
    for (const zombie of lane.zombies) if (zombie.x === HOUSE) through.push(zombie);
    if (through.length > before) lane.zombies = lane.zombies.filter((zombie) => zombie.x !== HOUSE);
  }
  state.status = 'playing';
  return through;
}
