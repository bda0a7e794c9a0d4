// The zombies that stand on the lawn from the start. Their order is their order of arrival.
import { isSameTile, type Tile } from '../../lawn/board.ts';
import { ZOMBIES, type ZombieType } from '../../lawn/zombies.ts';
import { type Draft, type DraftZombie, setPlant } from './draft.ts';

/** Those on one tile, each with its place among them all. */
export function standingOn({ standing }: Pick<Draft, 'standing'>, tile: Tile): [index: number, zombie: DraftZombie][] {
  return [...standing.entries()].filter(([, zombie]) => isSameTile(zombie, tile));
}

export function addStanding(draft: Draft, { x, y }: Tile, type: ZombieType): Draft {
  return { ...draft, standing: [...draft.standing, { type, x, y, health: String(ZOMBIES[type].health) }] };
}

export function removeStanding(draft: Draft, index: number): Draft {
  return { ...draft, standing: draft.standing.toSpliced(index, 1) };
}

export function setHealth(draft: Draft, index: number, health: string): Draft {
  return { ...draft, standing: draft.standing.map((zombie, at) => (at === index ? { ...zombie, health } : zombie)) };
}

/** Lets a zombie act before the one that was just ahead of it. */
export function moveAhead(draft: Draft, index: number): Draft {
  const [ahead, zombie] = [draft.standing[index - 1], draft.standing[index]];
  return ahead && zombie ? { ...draft, standing: draft.standing.toSpliced(index - 1, 2, zombie, ahead) } : draft;
}

/** Takes away what was put on a tile last: a zombie, or else its plant. */
export function takeTop(draft: Draft, tile: Tile): Draft {
  const index = draft.standing.findLastIndex((zombie) => isSameTile(zombie, tile));
  return index < 0 ? setPlant(draft, tile, undefined) : removeStanding(draft, index);
}

export function clearTile(draft: Draft, tile: Tile): Draft {
  const others = draft.standing.filter((zombie) => !isSameTile(zombie, tile));
  return setPlant(others.length < draft.standing.length ? { ...draft, standing: others } : draft, tile, undefined);
}

/** A puzzle of the standing zombies alone. Their wave has no arrivals, and no other follows it. */
export function withoutArrivals(draft: Draft): Draft {
  return { ...draft, waves: [{ kind: 'listed', zombies: [] }], waveCount: '1', spareWaves: [] };
}

export function isOnlyStanding({ standing, waves: [first, second] }: Draft): boolean {
  return standing.length > 0 && !second && first?.kind === 'listed' && first.zombies.length === 0;
}
