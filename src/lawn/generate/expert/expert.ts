// A seed's level depends on every draw in this folder, so none of it may change, ask the solver or read a clock.
import { pick, type Random } from '../../../core/random.ts';
import { LANES } from '../../board.ts';
import { asLevel } from '../../level/deal.ts';
import type { Arrival, DealtLevel, Level, LevelSetting, PlantedPlant } from '../../level/level.ts';
import type { Move } from '../../moves.ts';
import { isFirstSet, PLANT_TYPES, type PlantType, type ZombieType } from '../../roster.ts';
import { replay, trim, type Win } from '../../solver/line.ts';
import { startOf } from '../../state.ts';
import { wins } from '../auto-play.ts';
import { GREEDY_PLAYERS } from '../greedy.ts';
import { HABITS, habitPlayer } from '../habits.ts';
import { addSiege, drawRush, levelOf } from './attack.ts';
import { drawPlant, findDefence, tryDefence } from './defence.ts';
import * as recipe from './recipe.ts';

/** The work ahead isn't known, so each attempt counts for this share of what is left. About one in ten succeeds. */
const SHARE_OF_AN_ATTEMPT = 0.1;
/** After this many attempts a greedy player may win, so that an unlucky seed doesn't keep anyone waiting. */
const CHOOSY_ATTEMPTS = 25;

interface Proven {
  readonly level: DealtLevel;
  /** It takes exactly the level's par. */
  readonly win: Win;
}

export function constructExpert(
  name: string,
  random: Random,
  onProgress?: (fraction: number) => void,
): { level: Level; solution: Move[] } {
  let left = 1;
  for (let attempts = 1; ; attempts++) {
    left *= 1 - SHARE_OF_AN_ATTEMPT;
    onProgress?.(1 - left);
    const proven = attempt(name, random);
    if (!proven) continue;
    const start = startOf(proven.level);
    if (HABITS.some((habit) => wins(start, habitPlayer(habit)))) continue;
    if (attempts <= CHOOSY_ATTEMPTS && GREEDY_PLAYERS.some((player) => wins(start, player))) continue;
    onProgress?.(1);
    return { level: asLevel(proven.level), solution: trim(start, proven.win).line };
  }
}

function attempt(name: string, random: Random): Proven | undefined {
  const setting = drawSetting(name, drawKit(random), random);
  const horde = drawHorde(random);
  const rush = drawRush(setting, horde, random);
  const defence = rush && findDefence(levelOf(setting, rush), random);
  const zombies = defence && addSiege(setting, rush, defence, horde, random);
  if (!zombies) return undefined;

  const level = levelOf(setting, zombies);
  const win = replay(startOf(level), tryDefence(level, defence).line);
  return win && usesBothSets(zombies, win.line) ? { level: { ...level, par: win.turns }, win } : undefined;
}

function drawKit(random: Random): PlantType[] {
  const kit = [...pick(random, recipe.GUNS), ...pick(random, recipe.NEW_TRICKS), pick(random, recipe.OLD_TRICKS)];
  return PLANT_TYPES.filter((type) => type === 'sunflower' || type === 'peashooter' || kit.includes(type));
}

/** One kind of each set is left out and one is doubled, which gives a level a character of its own. */
function drawHorde(random: Random): ZombieType[] {
  return [recipe.OLD_ZOMBIES, recipe.NEW_ZOMBIES].flatMap((set) => {
    const kept = set.toSpliced(random.below(set.length), 1);
    return [...kept, pick(random, kept)];
  });
}

function drawSetting(name: string, plants: readonly PlantType[], random: Random): LevelSetting {
  const lasting = plants.filter((type) => type !== 'cherrybomb');
  const count = recipe.PLANTED.min + random.below(recipe.PLANTED.max - recipe.PLANTED.min + 1);
  const planted: PlantedPlant[] = [];
  while (planted.length < count) {
    const plant = drawPlant(pick(random, lasting), random.below(LANES), random);
    if (!planted.some(({ x, y }) => x === plant.x && y === plant.y)) planted.push(plant);
  }
  return { name, sun: pick(random, recipe.SUNS), plants, mowers: [], planted };
}

function usesBothSets(zombies: readonly Arrival[], line: readonly Move[]): boolean {
  const placed = line.flatMap((move) => (move.kind === 'place' ? move.plant : []));
  return [placed, zombies.map(({ type }) => type)].every((types) => types.some(isFirstSet) && !types.every(isFirstSet));
}
