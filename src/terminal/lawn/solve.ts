import type { SolveRequest, SolverPool } from '../../app/solving.ts';
import { freshSeed } from '../../core/random.ts';
import { printable } from '../../i18n/format.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { Solution, Winnable } from '../../lawn/solver/solve.ts';
import { EXIT, type Failure } from '../failure.ts';
import { progressLine } from '../progress-line.ts';
import { csv, table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

export interface SolveFlags {
  readonly seed?: string;
  readonly time?: number;
  readonly csv?: boolean;
}

type Solved = Solution & { readonly level: string; readonly seed: string };
type Refused = { readonly level: string; readonly ok: false; readonly error: Failure };

/** Without `--time` it is patient in finding a win, and then quick to answer. */
const DEFAULT_TIMES = { seconds: 10, improvingSeconds: 1 };
const CSV_HEADING = ['level', 'seed', 'verdict', 'turns', 'mowersUsed', 'moves'];

/** Solves every level, however many are bad. */
export async function solveLevels(terminal: Terminal, levels: readonly string[], flags: SolveFlags): Promise<void> {
  const pool = await terminal.services.solverPool();
  const fallbackSeed = freshSeed();
  const results: (Solved | Refused)[] = [];
  try {
    for (const level of levels) {
      try {
        results.push(await solveLevel(terminal, pool, level, fallbackSeed, flags));
      } catch (error) {
        if (levels.length === 1) throw error;
        const failure = terminal.asFailure(error);
        terminal.warn(failure.message);
        results.push({ level, ok: false, error: failure });
      }
    }
  } finally {
    await pool.close();
  }

  if (!results.every(isWin)) terminal.exitStatus = EXIT.failed;
  const [only] = results.length === 1 ? results : [];
  if (flags.csv) terminal.print(await csv(CSV_HEADING, results.map(csvRow)));
  else if (only && 'verdict' in only) await terminal.report(only, () => describe(terminal, only));
  else await terminal.report(results, () => summarize(terminal, results));
}

async function solveLevel(
  terminal: Terminal,
  pool: SolverPool,
  typed: string,
  fallbackSeed: string,
  flags: SolveFlags,
): Promise<Solved> {
  const choice = await openLevel(terminal, typed);
  const seed = flags.seed ?? choice.seed ?? fallbackSeed;
  const times = flags.time === undefined ? DEFAULT_TIMES : { seconds: flags.time, improvingSeconds: flags.time };
  const progress = progressLine(terminal.stdio);
  const onProgress: SolveRequest['onProgress'] = (best, seconds) =>
    progress.show(terminal.words.solving.progress(Math.floor(seconds), best, printable(choice.level.name)));
  onProgress(undefined, 0);
  try {
    const solution = await pool.solve(dealLevel(choice.level, seed), { ...times, onProgress });
    return { ...solution, level: typed, seed };
  } finally {
    progress.erase();
  }
}

function isWin(result: Solved | Refused): result is Solved & Winnable {
  return 'verdict' in result && result.verdict === 'winnable';
}

async function describe(terminal: Terminal, solved: Solved): Promise<string[]> {
  const { solving } = terminal.words;
  const heading = terminal.paint.bold(solving.heading(printable(solved.level), printable(solved.seed)));
  if (solved.verdict !== 'winnable') return [heading, ...terminal.wrap(solving.explanations[solved.verdict])];
  const rows = solved.moves.flatMap((move, index) => (move === 'skip' ? [] : [[index + 1, move]]));
  const moves = rows.length > 0 ? ['', ...(await table(terminal, solving.moveColumns, rows)), ''] : [];
  return [heading, solving.won(solved), ...moves, ...(rows.length < solved.turns ? [solving.skips(rows.length)] : [])];
}

function summarize(terminal: Terminal, results: readonly (Solved | Refused)[]): Promise<string[]> {
  const { solving } = terminal.words;
  const rows = results.map((result) => {
    const [seed, verdict] = 'verdict' in result ? [result.seed, result.verdict] : ['', 'bad-level' as const];
    const figures = isWin(result) ? [result.turns, result.mowersUsed] : ['', ''];
    return [result.level, seed, solving.verdicts[verdict], ...figures.map(String)];
  });
  return table(terminal, solving.levelColumns, rows);
}

function csvRow(result: Solved | Refused): (string | number)[] {
  if (!('verdict' in result)) return [result.level, '', 'bad-level', '', '', ''];
  const win = isWin(result) ? [result.turns, result.mowersUsed, result.moves.join('; ')] : ['', '', ''];
  return [result.level, result.seed, result.verdict, ...win];
}
