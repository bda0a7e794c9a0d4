// How the players who don't think fare on the campaigns and the daily puzzles, and how near par is to the best.
import { builtInLevel } from '../src/lawn/built-in.ts';
import { CAMPAIGNS } from '../src/lawn/campaign.ts';
import { type AutoPlayer, wins } from '../src/lawn/generate/auto-play.ts';
import { dailyLevel } from '../src/lawn/generate/generate.ts';
import { GREEDY_PLAYERS } from '../src/lawn/generate/greedy.ts';
import { HABITS, habitPlayer } from '../src/lawn/generate/habits.ts';
import { shippedLine } from '../src/lawn/solver/shipped.ts';
import { solve } from '../src/lawn/solver/solve.ts';
import { newGame, type State } from '../src/lawn/state.ts';
import { processorSeconds } from './timing.ts';

const SOLVER_SECONDS = 5;

const { first, second } = CAMPAIGNS;
const days = Array.from({ length: 30 }, (_, day) => `2027-01-${String(day + 1).padStart(2, '0')}`);
const groups = {
  'first campaign': first.map(builtInLevel),
  'second campaign': second.map(builtInLevel),
  '30 daily puzzles': days.map((date) => dailyLevel(date).level),
};

/** How many levels the best of these players wins, and how many at least one of them does. */
function tally(starts: readonly State[], players: readonly AutoPlayer[]): string {
  const won = players.map((player) => starts.filter((start) => wins(start, player)));
  return `${Math.max(...won.map(({ length }) => length))} (${new Set(won.flat()).size})`;
}

console.log('Levels won by the best such player (and by any):');
for (const [group, levels] of Object.entries(groups)) {
  const starts = levels.map((level) => newGame(level, ''));
  console.log(`  ${group}: habits ${tally(starts, HABITS.map(habitPlayer))}, greedy ${tally(starts, GREEDY_PLAYERS)}`);
}

console.log(`The second campaign's turns, with the solver's best in ${SOLVER_SECONDS} s of processor time, unaided:`);
console.table(
  second.map((id) => {
    const start = newGame(builtInLevel(id), '');
    const solution = solve(start, { seconds: SOLVER_SECONDS, clock: () => processorSeconds() * 1000 });
    return {
      id,
      par: start.level.par,
      line: shippedLine(start.level)?.length,
      solver: solution.verdict === 'winnable' ? solution.turns : solution.verdict,
      greedy: GREEDY_PLAYERS.some((player) => wins(start, player)) ? 'wins' : '',
    };
  }),
);
