// The turns that each kind of player survives in Endless: `node scripts/run.js THIS [WEEKS]`.
import { playOut } from '../src/lawn/generate/auto-play.ts';
import { endlessLevel } from '../src/lawn/generate/endless.ts';
import { greedyPlayer, TIE_BREAKS } from '../src/lawn/generate/greedy.ts';
import { HABITS, habitPlayer } from '../src/lawn/generate/habits.ts';
import { dealLevel } from '../src/lawn/level/deal.ts';
import type { DealtLevel } from '../src/lawn/level/level.ts';
import { SKIP } from '../src/lawn/moves.ts';
import { refusalOf } from '../src/lawn/play.ts';
import { parseLine } from '../src/lawn/solver/line.ts';
import { solve } from '../src/lawn/solver/solve.ts';
import { startOf } from '../src/lawn/state.ts';
import { median } from './timing.ts';

const WEEKS = Number(process.argv[2] ?? 5);
const TURNS_A_STAGE = 10;
const WORK_A_STAGE = 2_000_000;

/** The solver only looks for wins, so it is given ever more of the wave, and its last win is played on the whole. */
function solverSurvives(level: DealtLevel): number {
  let moves: string[] = [];
  for (let lastArrival = TURNS_A_STAGE; ; lastArrival += TURNS_A_STAGE) {
    const waves = level.waves.map((wave) => wave.filter(({ turn }) => turn <= lastArrival));
    const options = { work: WORK_A_STAGE, startFrom: moves, stopAtFirstWin: true, skipProofs: true };
    const solution = solve(startOf({ ...level, waves }), options);
    if (solution.verdict !== 'winnable') break;
    moves = solution.moves;
  }
  const line = parseLine(moves);
  return playOut(startOf(level), (state) => {
    const move = line[state.turn] ?? SKIP;
    return refusalOf(state, move) ? SKIP : move;
  }).turn;
}

const rows = Array.from({ length: WEEKS }, (_, week) => {
  const level = dealLevel(endlessLevel(`2027-W${String(week + 1).padStart(2, '0')}`), '');
  const start = startOf(level);
  const habits = HABITS.map((habit) => playOut(start, habitPlayer(habit)).turn);
  return {
    level: level.name,
    skipping: playOut(start, () => SKIP).turn,
    greedy: playOut(start, greedyPlayer(TIE_BREAKS.thrifty)).turn,
    'median habit': median(habits),
    'best habit': Math.max(...habits),
    solver: solverSurvives(level),
  };
});
console.table(rows);
