// The hidden defence that proves an expert level. It has a small search of its own, since the solver's goes on changing.
import { pick, type Random } from '../../../core/random.ts';
import { HOUSE, LANES } from '../../board.ts';
import type { DealtLevel, PlantedPlant } from '../../level/level.ts';
import { type Move, SKIP } from '../../moves.ts';
import { PLANTS, type PlantType } from '../../plants.ts';
import { laneAt, type State, startOf } from '../../state.ts';
import { step } from '../../turn.ts';
import { hostileHealth } from '../auto-play.ts';
import { LATEST_PAR } from './recipe.ts';

/** Plants to place in order, each as soon as there is sun for it, on the first free tile from its own. */
export type Defence = readonly PlantedPlant[];

const SUNFLOWERS = { min: 4, max: 6 };
const TORCHWOOD_COLUMN = 4;
const TRICK_COLUMNS = [2, 3, 4, 5, 6, 7];
/** A rush is decided by this many first plants, so only they are varied. */
const OPENING = 20;
const VARIATIONS = 1_200;
/** At first a variation is taken up even if it lets this much more health through; in the end, only if none. */
const TOLERANCE = 6;

export interface Trial {
  readonly line: Move[];
  /** The health that reaches the house, or is still on the lawn at the latest par. With none, the line wins. */
  readonly leak: number;
}

/** A zombie at the house is counted and taken away, so that a near miss scores better than a rout. */
export function tryDefence(level: DealtLevel, defence: Defence, worstLeak = 0): Trial {
  const state = startOf(level);
  const line: Move[] = [];
  let placed = 0;
  let leak = 0;
  while (state.status !== 'won' && leak <= worstLeak) {
    if (state.turn === LATEST_PAR) return { line, leak: leak + hostileHealth(state) };
    const next = defence[placed];
    let move = SKIP;
    if (next && PLANTS[next.type].cost <= state.sun) {
      const x = laneAt(state, next.y).plants.indexOf(null, next.x);
      if (x >= 0) move = { kind: 'place', plant: next.type, x, y: next.y };
      placed++;
    }
    step(state, move);
    line.push(move);
    if (state.status === 'lost') leak += evictIntruders(state);
  }
  return { line, leak };
}

function evictIntruders(state: State): number {
  const before = hostileHealth(state);
  for (const lane of state.lanes) lane.zombies = lane.zombies.filter(({ x }) => x !== HOUSE);
  state.status = 'playing';
  return before - hostileHealth(state);
}

/** Varies a random defence until it wins, or has been varied enough. */
export function findDefence(level: DealtLevel, random: Random): Defence | undefined {
  let defence = drawDefence(level.plants, random);
  let { leak } = tryDefence(level, defence, Infinity);
  for (let left = VARIATIONS; left > 0 && leak > 0; left--) {
    const worstLeak = leak + random.below(1 + Math.floor((TOLERANCE * left) / VARIATIONS));
    const variation = vary(defence, level.plants, random);
    const trial = tryDefence(level, variation, worstLeak);
    if (trial.leak <= worstLeak) [defence, leak] = [variation, trial.leak];
  }
  return leak === 0 ? defence : undefined;
}

/** Mostly sunflowers at first, and then mostly shooters, which go round the lanes. */
function drawDefence(offered: readonly PlantType[], random: Random): Defence {
  const shooters = offered.filter((type) => PLANTS[type].role === 'shooter');
  const fighters = offered.filter((type) => type !== 'sunflower');
  let sunflowers = SUNFLOWERS.min + random.below(SUNFLOWERS.max - SUNFLOWERS.min + 1);
  let y = random.below(LANES);
  return Array.from({ length: LATEST_PAR }, () => {
    if (sunflowers > 0 && random.below(4) > 0) {
      sunflowers--;
      return drawPlant('sunflower', random.below(LANES), random);
    }
    if (random.below(4) === 0) return drawPlant(pick(random, fighters), random.below(LANES), random);
    y = (y + 2) % LANES;
    return drawPlant(pick(random, shooters), y, random);
  });
}

function vary(defence: Defence, offered: readonly PlantType[], random: Random): Defence {
  const index = random.below(1 + random.below(OPENING));
  const old = defence[index] as PlantedPlant;
  const fresh = drawPlant(pick(random, offered), random.below(LANES), random);
  // Whatever is taken out goes to the end, so that the defence never runs out of plants.
  const without = [...defence.toSpliced(index, 1), old];
  return pick(random, [
    () => defence.toSpliced(index, 0, fresh).slice(0, -1),
    () => defence.with(index, fresh),
    () => defence.with(index, drawPlant(old.type, fresh.y, random)),
    () => defence.with(index, drawPlant(fresh.type, old.y, random)),
    () => defence.toSpliced(index, 1).toSpliced(random.below(OPENING), 0, old),
    () => without,
  ])();
}

export function drawPlant(type: PlantType, y: number, random: Random): PlantedPlant {
  if (type === 'sunflower' || PLANTS[type].role === 'shooter') return { type, x: 0, y };
  return { type, x: type === 'torchwood' ? TORCHWOOD_COLUMN : pick(random, TRICK_COLUMNS), y };
}
