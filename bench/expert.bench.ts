// Expert levels against their targets, in processor time: `node scripts/run.js THIS [LEVELS] [LEVELS TO SOLVE]`.
import { seededRandom } from '../src/core/random.ts';
import { type AutoPlayer, wins } from '../src/lawn/generate/auto-play.ts';
import { generateLevel } from '../src/lawn/generate/generate.ts';
import { GREEDY_PLAYERS, greedyPlayer } from '../src/lawn/generate/greedy.ts';
import { HABITS, habitPlayer } from '../src/lawn/generate/habits.ts';
import { simpleWinRate } from '../src/lawn/generate/simple-player.ts';
import { solve } from '../src/lawn/solver/solve.ts';
import { newGame, type State } from '../src/lawn/state.ts';
import { median, processorSeconds } from './timing.ts';

const [LEVELS = 40, LEVELS_TO_SOLVE = 10] = process.argv.slice(2).map(Number);
const SOLVER_SECONDS = 5;

// The generator rejects what its own players win, so the fair figures are those of players that it has never met.
const OTHER_HABITS = HABITS.map((habit) => ({ ...habit, turnsAhead: 10, heedsWarnings: !habit.heedsWarnings }));
const random = seededRandom('ties');

const times: number[] = [];
const starts = Array.from({ length: LEVELS }, (_, seed) => {
  const before = processorSeconds();
  const { level } = generateLevel('expert', `bench ${seed}`);
  times.push(processorSeconds() - before);
  return newGame(level, '');
});
console.log(`Seconds to make one: median ${median(times).toFixed(2)}, longest ${Math.max(...times).toFixed(2)}`);

const anyOf = (players: readonly AutoPlayer[]) => (start: State) => players.some((player) => wins(start, player));
const rivals = {
  'any habit of the generator': anyOf(HABITS.map(habitPlayer)),
  'any of as many other habits': anyOf(OTHER_HABITS.map(habitPlayer)),
  'any simple player': (start: State) => simpleWinRate(start) > 0,
  'any greedy player of the generator': anyOf(GREEDY_PLAYERS),
  'greedy, with ties to the most sun': anyOf([greedyPlayer(({ sun }) => sun)]),
  'greedy, with ties to the most kills': anyOf([
    greedyPlayer(({ lanes }) => -lanes.flatMap(({ zombies }) => zombies).length),
  ]),
  'greedy, with ties drawn at random': anyOf([greedyPlayer(() => random.fraction())]),
};
for (const [who, isWon] of Object.entries(rivals)) {
  console.log(`Won by ${who}: ${starts.filter(isWon).length} of ${LEVELS}`);
}

const pars = starts.slice(0, LEVELS_TO_SOLVE).map((start) => {
  const solution = solve(start, { seconds: SOLVER_SECONDS, clock: () => processorSeconds() * 1000 });
  return `${start.level.par}/${solution.verdict === 'winnable' ? solution.turns : 'none'}`;
});
console.log(`Par/the solver's turns in ${SOLVER_SECONDS} s: ${pars.join(' ')}`);
