// The zombies of an expert level.
import { pick, type Random } from '../../../core/random.ts';
import { ALL_LANES, LANES, LAST_COLUMN } from '../../board.ts';
import type { Arrival, DealtLevel, LevelSetting, Range } from '../../level/level.ts';
import type { ZombieType } from '../../roster.ts';
import { startOf } from '../../state.ts';
import { wins } from '../auto-play.ts';
import { HABITS, habitPlayer } from '../habits.ts';
import { type Defence, tryDefence } from './defence.ts';
import { FEWEST_IN_A_LANE, LARGEST_PACK, MOST_IN_THE_RUSH, MOST_ZOMBIES, TURNS } from './recipe.ts';

/** Habits must lose the rush even with this much more sun, so that those which weren't tried lose too. */
const HEAD_START = 25;
const SIEGE_DRAWS = 200;

export function levelOf(setting: LevelSetting, zombies: readonly Arrival[]): DealtLevel {
  const inOrder = zombies.toSorted((a, b) => a.turn - b.turn);
  const standing = inOrder
    .filter(({ turn }) => turn <= 0)
    .map(({ type, lane, turn }) => ({ type, x: LAST_COLUMN + turn, y: lane }));
  return { ...setting, standing, waves: [inOrder.slice(standing.length)] };
}

/** A zombie in each lane, and then packs until each habit in turn loses. */
export function drawRush(setting: LevelSetting, horde: readonly ZombieType[], random: Random): Arrival[] | undefined {
  const rush = ALL_LANES.map((lane) => drawZombie(horde, TURNS.scouts, lane, random));
  const richer = { ...setting, sun: setting.sun + HEAD_START };
  for (const habit of HABITS) {
    while (wins(startOf(levelOf(richer, rush)), habitPlayer(habit))) {
      const leader = drawZombie(horde, TURNS.rush, random.below(LANES), random);
      rush.push(...Array<Arrival>(1 + random.below(LARGEST_PACK)).fill(leader));
      if (rush.length > MOST_IN_THE_RUSH) return undefined;
    }
  }
  return rush;
}

/** Adds later zombies one at a time, from one in the very last turn on, keeping each only if the defence still wins. */
export function addSiege(
  setting: LevelSetting,
  rush: readonly Arrival[],
  defence: Defence,
  horde: readonly ZombieType[],
  random: Random,
): readonly Arrival[] | undefined {
  const lastTurn = { min: TURNS.siege.max, max: TURNS.siege.max };
  let zombies = rush;
  for (let draw = 0; draw < SIEGE_DRAWS && zombies.length < MOST_ZOMBIES; draw++) {
    const isFirst = zombies === rush;
    const lane = (isFirst ? undefined : neglectedLane(zombies)) ?? random.below(LANES);
    const more = [...zombies, drawZombie(horde, isFirst ? lastTurn : TURNS.siege, lane, random)];
    if (tryDefence(levelOf(setting, more), defence).leak === 0) zombies = more;
  }
  return zombies !== rush && neglectedLane(zombies) === undefined ? zombies : undefined;
}

function neglectedLane(zombies: readonly Arrival[]): number | undefined {
  return ALL_LANES.find((y) => zombies.filter(({ lane }) => lane === y).length < FEWEST_IN_A_LANE);
}

function drawZombie(horde: readonly ZombieType[], { min, max }: Range, lane: number, random: Random): Arrival {
  return { type: pick(random, horde), lane, turn: min + random.below(max - min + 1) };
}
