// The games that turns.bench.ts times. They use only what the first release has too, so that they can be built on it.

import { ALL_COLUMNS, ALL_LANES } from '../src/lawn/board.ts';
import { dealLevel } from '../src/lawn/level/deal.ts';
import { classicLevel, type Level } from '../src/lawn/level/level.ts';
import { type Move, SKIP } from '../src/lawn/moves.ts';
import { PLANTS, type PlantType } from '../src/lawn/plants.ts';
import { play } from '../src/lawn/play.ts';
import { copyState, newGame, type State, startOf } from '../src/lawn/state.ts';
import { step } from '../src/lawn/turn.ts';

/** Gets a round ready, untimed. The round then says how many turns it played. */
export type Rounds = () => () => number;

const SEEDS = 200;

/** A player who fills column after column with these plants, each as soon as there is sun for it. */
export function games(level: Level, columns: readonly PlantType[], way: 'step' | 'play', atLeast: number): Rounds {
  const deals = Array.from({ length: SEEDS }, (_, seed) => dealLevel(level, String(seed)));
  const buildOrder = ALL_COLUMNS.flatMap((x) => {
    const plant = columns[Math.min(x, columns.length - 1)] as PlantType;
    return ALL_LANES.map((y) => ({ cost: PLANTS[plant].cost, move: { kind: 'place', plant, x, y } satisfies Move }));
  });
  const advance = way === 'step' ? inPlace : pure;
  return () => () => {
    let turns = 0;
    while (turns < atLeast) {
      for (const deal of deals) {
        let state = startOf(deal);
        let built = 0;
        while (state.status === 'playing') {
          const next = buildOrder[built];
          const canBuild = next !== undefined && next.cost <= state.sun;
          if (canBuild) built++;
          state = advance(state, canBuild ? next.move : SKIP);
        }
        turns += state.turn;
      }
    }
    return turns;
  };
}

function inPlace(state: State, move: Move): State {
  step(state, move);
  return state;
}

function pure(state: State, move: Move): State {
  const played = play(state, move);
  if (!played.ok) throw new Error(`The player's move was refused: ${played.error.code}.`);
  return played.value.state;
}

/** A whole wave of this size walks into columns of these plants. */
export function crowd(zombies: number, columns: Readonly<Record<number, PlantType>>): Rounds {
  const [arriving, timed] = [5, 3];
  const planted = Object.entries(columns).flatMap(([x, type]) => ALL_LANES.map((y) => ({ type, x: Number(x), y })));
  const crowded = newGame({ ...classicLevel('crowd', [zombies]), planted }, 'crowd');
  for (let turn = 0; turn < arriving; turn++) step(crowded, SKIP);
  return () => {
    const copies = Array.from({ length: 150_000 / zombies }, () => copyState(crowded));
    return () => {
      for (const state of copies) for (let turn = 0; turn < timed; turn++) step(state, SKIP);
      return copies.length * timed;
    };
  };
}
