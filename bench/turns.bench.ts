// How fast the rules play, in turns for each second of processor time.

import { ALL_COLUMNS, ALL_LANES } from '../src/lawn/board.ts';
import { builtInLevel, DEFAULT_LEVEL_ID } from '../src/lawn/built-in.ts';
import { dealLevel } from '../src/lawn/level/deal.ts';
import { classicLevel } from '../src/lawn/level/level.ts';
import { type Move, SKIP } from '../src/lawn/moves.ts';
import { PLANTS } from '../src/lawn/plants.ts';
import { play } from '../src/lawn/play.ts';
import { copyState, newGame, type State, startOf } from '../src/lawn/state.ts';
import { step } from '../src/lawn/turn.ts';
import { median, processorSeconds } from './timing.ts';

const ROUNDS = 9;
const SEEDS = 200;

/** The simple player: a column of sunflowers, then columns of peashooters, each as soon as there is sun for it. */
const BUILD_ORDER = ALL_COLUMNS.flatMap((x) =>
  ALL_LANES.map((y) => {
    const plant = x === 0 ? 'sunflower' : 'peashooter';
    return { cost: PLANTS[plant].cost, move: { kind: 'place', plant, x, y } satisfies Move };
  }),
);

/** The median rate of several rounds. A round says how many turns it played. */
function turnsASecond(round: () => number): number {
  const rates = Array.from({ length: ROUNDS }, () => {
    const before = processorSeconds();
    const turns = round();
    return turns / (processorSeconds() - before);
  });
  return median(rates);
}

const level = builtInLevel(DEFAULT_LEVEL_ID);
const deals = Array.from({ length: SEEDS }, (_, seed) => dealLevel(level, String(seed)));

function playGames(atLeast: number, advance: (state: State, move: Move) => State): number {
  let turns = 0;
  while (turns < atLeast) {
    for (const deal of deals) {
      let state = startOf(deal);
      let built = 0;
      while (state.status === 'playing') {
        const next = BUILD_ORDER[built];
        const canBuild = next !== undefined && next.cost <= state.sun;
        if (canBuild) built++;
        state = advance(state, canBuild ? next.move : SKIP);
      }
      turns += state.turn;
    }
  }
  return turns;
}

function inPlace(state: State, move: Move): State {
  step(state, move);
  return state;
}

function pure(state: State, move: Move): State {
  const played = play(state, move);
  if (!played.ok) throw new Error(`The simple player's move was refused: ${played.error.code}.`);
  return played.value.state;
}

/** Turns a second while a whole wave of this size walks into two columns of peashooters. */
function crowdRate(zombies: number): number {
  const [arriving, timed] = [5, 3];
  const planted = ALL_LANES.flatMap((y) => [0, 1].map((x) => ({ type: 'peashooter' as const, x, y })));
  const crowded = newGame({ ...classicLevel('crowd', [zombies]), planted }, 'crowd');
  for (let turn = 0; turn < arriving; turn++) step(crowded, SKIP);
  const games = 200_000 / zombies;
  const copies = Array.from({ length: ROUNDS * games }, () => copyState(crowded));
  return turnsASecond(() => {
    for (const state of copies.splice(0, games)) for (let turn = 0; turn < timed; turn++) step(state, SKIP);
    return games * timed;
  });
}

function report(what: string, rate: number, note = ''): void {
  console.log(`${what.padEnd(44)}${Math.round(rate).toLocaleString('en').padStart(11)} turns a second${note}`);
}

report(
  'default level, in place',
  turnsASecond(() => playGames(1_000_000, inPlace)),
);
report(
  'default level, pure play with its events',
  turnsASecond(() => playGames(100_000, pure)),
);
const [few, many] = [crowdRate(500), crowdRate(5_000)];
report('500 zombies on the lawn', few);
report('5,000 zombies on the lawn', many, `: a turn costs ${(few / many).toFixed(1)} times as much`);
