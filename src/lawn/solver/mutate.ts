// The small changes by which one plan leads to another.
import { pick, type Random } from '../../core/random.ts';
import { COLUMNS, LANES, LAST_COLUMN } from '../board.ts';
import type { PlantType } from '../plants.ts';
import { laneAt, type State } from '../state.ts';
import type { Order, Plan } from './plan.ts';
import type { Outcome } from './rehearsal.ts';
import { belongsAtTheBack } from './roles.ts';

interface Site {
  readonly random: Random;
  readonly outcome: Outcome;
  readonly plan: Plan;
  /** The order to change, or the place for a new one. */
  readonly index: number;
  /** The lawn shortly before that order. */
  readonly state: State;
}

type Insertion = (site: Site) => Plan;
type Change = (site: Site, order: Order) => Plan;

/** How far an order usually moves in the plan, or in time. */
const NEAR = 4;
/** In a long plan, most changes are made among this many last orders, since the game stops where it goes wrong. */
const RECENT = 40;

export function mutate(outcome: Outcome, positionBefore: (index: number) => State, random: Random): Plan {
  const { plan } = outcome;
  const reach = random.below(2) === 0 ? plan.length : Math.min(plan.length, RECENT);
  const index = plan.length - random.below(reach + 1);
  const site = { random, outcome, plan, index, state: positionBefore(index) };
  const order = plan[index];
  if (!order || random.below(6) === 0) return pick(random, INSERTIONS)(site);
  return pick(random, CHANGES)(site, order);
}

const insert: Insertion = (site) => site.plan.toSpliced(site.index, 0, newOrder(site, chooseLane(site)));

const insertLater: Insertion = (site) => {
  const { random, outcome, plan, index, state } = site;
  const from = outcome.takenOn[index - 1] ?? state.turn;
  const until = outcome.takenOn[index] ?? outcome.lastTurn;
  const notBefore = from + 1 + random.below(Math.max(1, until - from));
  return plan.toSpliced(index, 0, { ...newOrder(site, chooseLane(site)), notBefore });
};

const digAndReplant: Insertion = (site) => {
  const { random, plan, index, state } = site;
  const y = chooseLane(site);
  const standing = laneAt(state, y).plants.filter((plant) => plant !== null);
  if (standing.length === 0) return insert(site);
  const { x } = pick(random, standing);
  const dig: Order = { action: { kind: 'remove', x, y }, notBefore: 0 };
  if (random.below(4) === 0) return plan.toSpliced(index, 0, dig);
  return plan.toSpliced(index, 0, dig, placing(pick(random, state.level.plants), x, y));
};

const drop: Change = ({ plan, index }) => plan.toSpliced(index, 1);

const replace: Change = (site) => site.plan.with(site.index, newOrder(site, chooseLane(site)));

const changePlant: Change = (site, { action }) => site.plan.with(site.index, newOrder(site, action.y));

const changeColumn: Change = ({ random, plan, index }, order) => {
  const x = random.below(2) === 0 ? random.below(COLUMNS) : order.action.x + pick(random, [-1, 1]);
  return plan.with(index, movedTo(order, Math.max(0, Math.min(LAST_COLUMN, x)), order.action.y));
};

const changeLane: Change = ({ random, plan, index }, order) =>
  plan.with(index, movedTo(order, order.action.x, random.below(LANES)));

const changeTiming: Change = ({ random, outcome, plan, index }, { action, notBefore }) => {
  const turn = (outcome.takenOn[index] ?? 0) + (notBefore > 0 ? nearby(random) : 1 + random.below(NEAR));
  return plan.with(index, { action, notBefore: notBefore > 0 && random.below(2) === 0 ? 0 : turn });
};

const reorder: Change = ({ random, plan, index }, { action }) => {
  const to = random.below(4) === 0 ? random.below(plan.length) : Math.max(0, index + nearby(random));
  return plan.toSpliced(index, 1).toSpliced(to, 0, { action, notBefore: 0 });
};

const swapTiles: Change = (site, order) => {
  const { random, plan, index } = site;
  const other = pick(
    random,
    plan.filter(({ action }) => action.y === order.action.y),
  );
  if (other === order) return changeColumn(site, order);
  const { x, y } = order.action;
  return plan.with(index, movedTo(order, other.action.x, y)).with(plan.indexOf(other), movedTo(other, x, y));
};

const dropAndInsert: Change = (site) =>
  insert({ ...site, plan: site.plan.toSpliced(site.index, 1), index: Math.max(0, site.index + nearby(site.random)) });

// Each is listed as often as it should be drawn.
const INSERTIONS = [insert, insert, insert, insert, insertLater, digAndReplant];
const CHANGES = [
  ...[drop, replace, changeLane, changeTiming, swapTiles, dropAndInsert],
  ...[changePlant, changePlant, changeColumn, changeColumn, reorder, reorder, reorder],
];

function nearby(random: Random): number {
  return (1 + random.below(NEAR)) * (random.below(2) === 0 ? -1 : 1);
}

function chooseLane({ random, outcome }: Site): number {
  const { breaches } = outcome;
  return breaches.length > 0 && random.below(2) === 0 ? pick(random, breaches).y : random.below(LANES);
}

function newOrder({ random, state }: Site, y: number): Order {
  const plant = pick(random, state.level.plants);
  const x = random.below(belongsAtTheBack(plant) ? 1 + random.below(COLUMNS) : COLUMNS);
  return placing(plant, x, y);
}

function placing(plant: PlantType, x: number, y: number): Order {
  return { action: { kind: 'place', plant, x, y }, notBefore: 0 };
}

function movedTo({ action, notBefore }: Order, x: number, y: number): Order {
  return action.kind === 'place'
    ? { action: { kind: 'place', plant: action.plant, x, y }, notBefore }
    : { action: { kind: 'remove', x, y }, notBefore };
}
