import type { Random } from '../../core/random.ts';
import type { Lane } from '../lane.ts';
import { MOST_TURNS } from '../level/level.ts';
import { SKIP } from '../moves.ts';
import { type PlantType, plantRules } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { copyState, currentWave, type State } from '../state.ts';
import { step } from '../turn.ts';
import { ZOMBIES } from '../zombies.ts';
import type { Budget } from './budget.ts';
import type { Action, Order, Plan } from './plan.ts';
import { givesSun, shoots } from './roles.ts';

/** A way of playing by rule of thumb. */
interface Style {
  readonly sunflowers: number;
  /** The damage a turn that a lane is thought to need for each point of health coming down it, in percent. */
  readonly caution: number;
}

const MOST_DRAFTS = 8;
const MOST_SUNFLOWERS = 12;
const PLENTY_OF_SUN = 2_000;
/** Choosing a move takes about as long as this many turns. */
const WORK_A_TURN = 4;
/** Arrivals further off than this many turns, or this many zombies, are no worry yet. */
const TURNS_AHEAD = 6;
const ARRIVALS_AHEAD = 100;

/** Some drafts: one at least, and no more than that much work allows. */
export function draftPlans(start: State, work: number, random: Random, budget: Budget): Plan[] {
  const lastWork = budget.work + work;
  const plans: Plan[] = [];
  do plans.push(draftPlan(start, random, budget));
  while (plans.length < MOST_DRAFTS && budget.work < lastWork);
  return plans;
}

/** A plausible plan for the search to set out from: sunflowers while it is safe, and shooters where it is not. */
function draftPlan(start: State, random: Random, budget: Budget): Plan {
  const style = { sunflowers: 2 + random.below(MOST_SUNFLOWERS - 1), caution: random.below(12) };
  const state = copyState(start);
  const plan: Order[] = [];
  while (state.status === 'playing' && state.turn < MOST_TURNS && !budget.isSpent) {
    const action = chooseAction(state, style, random);
    if (action) plan.push({ action, notBefore: state.turn + 1 });
    step(state, action ?? SKIP);
    budget.spend(state, WORK_A_TURN);
  }
  return plan;
}

function chooseAction(state: State, style: Style, random: Random): Action | undefined {
  const affordable = affordablePlants(state);
  const open = state.lanes
    .filter((lane) => lane.plants.includes(null))
    .map((lane) => ({ lane, need: (healthComing(state, lane) * style.caution) / 100 - firepower(lane) }))
    .sort((a, b) => b.need - a.need);
  const [weakest, safest] = [open[0], open.at(-1)];
  if (!weakest || !safest) return undefined;

  const sunflowers = state.lanes.flatMap(({ plants }) => plants.filter((plant) => plant && givesSun(plant.type)));
  const sunflower = state.sun < PLENTY_OF_SUN ? affordable.find(givesSun) : undefined;
  const isSafe = weakest.need <= 1 || sunflowers.length < 2;
  if (sunflower && isSafe && sunflowers.length < style.sunflowers) {
    return atTheBack(sunflower, (open[open.length - 1 - random.below(Math.min(3, open.length))] ?? safest).lane);
  }
  const shooter = affordable.findLast(shoots);
  return shooter && atTheBack(shooter, weakest.lane);
}

function atTheBack(plant: PlantType, { plants, y }: Lane): Action {
  return { kind: 'place', plant, x: plants.indexOf(null), y };
}

function firepower({ plants }: Lane): number {
  return plants.reduce((sum, plant) => sum + ((plant && plantRules(plant).shot?.damage) ?? 0), 0);
}

function healthComing(state: State, lane: Lane): number {
  let health = 0;
  for (const zombie of lane.zombies) if (!zombie.hypnotized) health += zombie.hp;
  for (const arrival of currentWave(state).slice(state.arrived, state.arrived + ARRIVALS_AHEAD)) {
    if (arrival.lane === lane.y && arrival.turn <= state.waveTurn + TURNS_AHEAD) health += ZOMBIES[arrival.type].health;
  }
  return health;
}
