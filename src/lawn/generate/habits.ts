// Players who never think. Expert levels are measured against them, so their play must never change.

import { sum } from '../../core/sum.ts';
import { COLUMNS } from '../board.ts';
import { threats } from '../forecast.ts';
import type { Lane } from '../lane.ts';
import { SKIP } from '../moves.ts';
import type { PlantType } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { currentWave, type State } from '../state.ts';
import { ZOMBIES } from '../zombies.ts';
import type { AutoPlayer } from './auto-play.ts';
import { count } from './auto-play.ts';

/**
 * Plants its sunflowers in the quietest lane, then peashooters in the most threatened, each on the first free tile.
 * Where no peashooter is on offer, it takes the shooter that is.
 */
export interface Habit {
  readonly sunflowers: number;
  /** How far it reads the schedule. */
  readonly turnsAhead: number;
  readonly worry: keyof typeof WORRIES;
  /** Whether the lane that would fall first comes before its worries. */
  readonly heedsWarnings: boolean;
}

/** A hostile zombie. One that is still to come is a column further off for each turn until it does. */
interface Foe {
  readonly hp: number;
  readonly x: number;
}

const SHOOTERS: readonly PlantType[] = ['peashooter', 'snowpea', 'threepeater'];
/** About what one peashooter deals to the zombies of its lane before they are too near. */
const HEALTH_A_PEASHOOTER = 20;

/** The ways of judging how threatened a lane is. */
const WORRIES = {
  share: (foes, shooters) => healthOf(foes) / (1 + shooters),
  shortfall: (foes, shooters) => healthOf(foes) - HEALTH_A_PEASHOOTER * shooters,
  nearness: (foes, shooters) => sum(foes.map(({ hp, x }) => hp / (x + 2))) / (1 + shooters),
} satisfies Record<string, (foes: readonly Foe[], shooters: number) => number>;

const WAYS_OF_LOOKING: readonly Omit<Habit, 'sunflowers'>[] = [
  { turnsAhead: 0, worry: 'nearness', heedsWarnings: false },
  { turnsAhead: 3, worry: 'share', heedsWarnings: false },
  { turnsAhead: 6, worry: 'shortfall', heedsWarnings: false },
  { turnsAhead: Infinity, worry: 'share', heedsWarnings: false },
  { turnsAhead: Infinity, worry: 'nearness', heedsWarnings: false },
  { turnsAhead: 6, worry: 'shortfall', heedsWarnings: true },
  { turnsAhead: Infinity, worry: 'share', heedsWarnings: true },
];
const MOST_SUNFLOWERS = 12;
const WARNING_TURNS = 60;

export const HABITS: readonly Habit[] = WAYS_OF_LOOKING.flatMap((way) =>
  Array.from({ length: MOST_SUNFLOWERS + 1 }, (_, sunflowers) => ({ ...way, sunflowers })),
);

export function habitPlayer({ sunflowers, turnsAhead, worry, heedsWarnings }: Habit): AutoPlayer {
  return (state) => {
    const { lanes, level } = state;
    const shooter = SHOOTERS.find((type) => level.plants.includes(type)) ?? 'peashooter';
    const isSowing =
      level.plants.includes('sunflower') && sum(lanes.map((lane) => count(lane, 'sunflower'))) < sunflowers;
    const plant = isSowing ? 'sunflower' : shooter;
    if (!affordablePlants(state).includes(plant)) return SKIP;

    const falling = heedsWarnings && !isSowing ? threats(state, WARNING_TURNS)[0]?.y : undefined;
    const appealOf = (lane: Lane): number => {
      const threat = WORRIES[worry](foesIn(lane, state, turnsAhead), count(lane, shooter));
      return isSowing ? -threat : lane.y === falling ? Infinity : threat;
    };
    const [choice] = lanes
      .filter(({ plants }) => plants.includes(null))
      .map((lane) => ({ lane, appeal: appealOf(lane) }))
      .sort((a, b) => b.appeal - a.appeal || count(a.lane, plant) - count(b.lane, plant));
    return choice ? { kind: 'place', plant, x: choice.lane.plants.indexOf(null), y: choice.lane.y } : SKIP;
  };
}

function foesIn({ y, zombies }: Lane, state: State, turnsAhead: number): Foe[] {
  const coming = currentWave(state)
    .slice(state.arrived)
    .filter(({ lane, turn }) => lane === y && turn <= state.waveTurn + turnsAhead)
    .map(({ type, turn }) => ({ hp: ZOMBIES[type].health, x: COLUMNS + turn - state.waveTurn }));
  return [...zombies.filter((zombie) => !zombie.hypnotized), ...coming];
}

function healthOf(foes: readonly Foe[]): number {
  return sum(foes.map(({ hp }) => hp));
}
