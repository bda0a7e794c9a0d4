// Builds a level together with its proof: first a defence, then as many zombies as that defence still beats.
// Past daily puzzles depend on every draw here, so this must never change, nor ask the solver, nor use inexact maths.
import { pick, type Random } from '../../core/random.ts';
import { ALL_LANES, COLUMNS } from '../board.ts';
import { planFinish } from '../forecast.ts';
import { asLevel } from '../level/deal.ts';
import type { Arrival, DealtLevel, Level } from '../level/level.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANTS, type PlantType } from '../plants.ts';
import { FIRST_PLANTS } from '../roster.ts';
import { replay, trim, type Win } from '../solver/line.ts';
import { laneAt, startOf } from '../state.ts';
import { step } from '../turn.ts';
import type { Recipe } from './recipes.ts';
import { simpleWinRate } from './simple-player.ts';

/** After this many zombies running that it can't beat, a defence is taken to be full. */
const MOST_MISSES = 40;
/** The defence goes on growing for this many turns after the last arrival. */
const TURNS_AFTER_LAST_ARRIVAL = 4;
/** Shooters and sunflowers stand behind this column, and the rest from it on. */
const FRONT = 4;

interface Attack {
  readonly level: DealtLevel;
  /** How the defence beats it. */
  readonly win: Win;
}

export function construct(name: string, recipe: Recipe, random: Random): { level: Level; solution: Move[] } {
  const kit = pick(random, recipe.kits);
  const plants = FIRST_PLANTS.filter((type) => type === 'sunflower' || kit.includes(type));
  for (;;) {
    const lanes = drawLanes(ALL_LANES, recipe.lanes, random);
    const mowers = drawLanes(lanes, recipe.mowers, random);
    const empty = { name, sun: pick(random, recipe.suns), plants, mowers, planted: [], waves: [] };
    const defence = drawDefence(empty, lanes, kit, recipe, random);
    const attack = drawAttack(empty, lanes, defence, recipe, random);
    if (!attack) continue;

    const start = startOf(attack.level);
    const simpleWins = simpleWinRate(start);
    if (simpleWins < recipe.simpleWins.min || simpleWins > recipe.simpleWins.max || planFinish(start)) continue;
    return { level: asLevel({ ...attack.level, par: attack.win.turns }), solution: trim(start, attack.win).line };
  }
}

function drawLanes(from: readonly number[], count: number, random: Random): number[] {
  const lanes = [...from];
  while (lanes.length > count) lanes.splice(random.below(lanes.length), 1);
  return lanes;
}

/** A line that spends its sun as it comes, played on a lawn with no zombie. */
function drawDefence(
  empty: DealtLevel,
  lanes: readonly number[],
  kit: readonly PlantType[],
  recipe: Recipe,
  random: Random,
): Move[] {
  const turns = recipe.lastArrival + TURNS_AFTER_LAST_ARRIVAL;
  const state = startOf({ ...empty, waves: [[{ type: 'basic', lane: 0, turn: turns + 1 }]] });
  const line: Move[] = [];
  let sunflowers = 0;
  let plant: PlantType = 'sunflower';
  while (line.length < turns) {
    let move = SKIP;
    if (PLANTS[plant].cost <= state.sun) {
      const isShooter = PLANTS[plant].role === 'shooter';
      const shootersIn = (y: number): number =>
        laneAt(state, y).plants.filter((p) => p && PLANTS[p.type].role === 'shooter').length;
      const fewest = Math.min(...lanes.map(shootersIn));
      const choices = plant === 'sunflower' ? ALL_LANES : lanes.filter((y) => !isShooter || shootersIn(y) === fewest);
      const { y, plants } = laneAt(state, pick(random, choices));
      const x = plants.indexOf(null, isShooter || plant === 'sunflower' ? 0 : FRONT + random.below(COLUMNS - FRONT));
      if (x >= 0) move = { kind: 'place', plant, x, y };
      if (plant === 'sunflower') sunflowers++;
      plant = sunflowers < recipe.sunflowers && random.below(4) > 0 ? 'sunflower' : pick(random, kit);
    }
    step(state, move);
    line.push(move);
  }
  return line;
}

/** Adds zombies one at a time, keeping each only if the defence still wins without a mower. */
function drawAttack(
  empty: DealtLevel,
  lanes: readonly number[],
  defence: readonly Move[],
  { zombies, horde, firstArrival, lastArrival }: Recipe,
  random: Random,
): Attack | undefined {
  let wave: Arrival[] = [];
  let attack: Attack | undefined;
  for (let misses = 0; misses < MOST_MISSES && wave.length < zombies.max; ) {
    const turn = firstArrival + random.below(lastArrival - firstArrival + 1);
    const arrival = { type: pick(random, horde), lane: pick(random, lanes), turn };
    const larger = [...wave, arrival].sort((a, b) => a.turn - b.turn);
    const level = { ...empty, waves: [larger] };
    const win = replay(startOf({ ...level, mowers: [] }), defence);
    misses = win ? 0 : misses + 1;
    if (!win) continue;
    wave = larger;
    attack = { level, win };
  }
  return wave.length >= zombies.min ? attack : undefined;
}
