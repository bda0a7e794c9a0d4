import { type Counts, type SolveRequest, type SolverPool, solveWithCensus } from '../../app/solving.ts';
import { freshSeed } from '../../core/ids.ts';
import { printable } from '../../i18n/format.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { Solution, Winnable } from '../../lawn/solver/solve.ts';
import { EXIT, Failure } from '../failure.ts';
import { progressLine } from '../progress-line.ts';
import { csv, table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

export interface SolveFlags {
  readonly seed?: string;
  readonly time?: number;
  readonly csv?: boolean;
  readonly census?: boolean;
}

type Solved = Solution & Partial<Counts> & { readonly level: string; readonly seed: string };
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

  const uncounted = results.filter((result) => 'verdict' in result && result.lines === null);
  if (!results.every(isWin) || uncounted.length > 0) terminal.exitStatus = EXIT.failed;
  const [only] = results.length === 1 ? results : [];
  if (flags.csv) {
    const rows = results.map((result) => [...csvRow(result), ...countCells(result, flags)]);
    terminal.print(await csv([...CSV_HEADING, ...(flags.census ? ['lines', 'wins'] : [])], rows));
  } else if (only && 'verdict' in only) await terminal.report(only, () => describe(terminal, only));
  else await terminal.report(results, () => summarize(terminal, results, flags));
  await terminal.flushed();
  for (const { level } of uncounted) terminal.warn(terminal.words.solving.uncounted(printable(level)));
}

async function solveLevel(
  terminal: Terminal,
  pool: SolverPool,
  typed: string,
  fallbackSeed: string,
  flags: SolveFlags,
): Promise<Solved> {
  const { solving } = terminal.words;
  const choice = await openLevel(terminal, typed);
  const seed = flags.seed ?? choice.seed ?? fallbackSeed;
  const level = dealLevel(choice.level, seed);
  if (flags.census && level.moves === undefined)
    throw new Failure({ code: 'no-move-limit' }, solving.noMoveLimit(printable(typed)));

  const name = printable(level.name);
  const progress = progressLine(terminal.stdio);
  const request: SolveRequest = {
    ...(flags.time === undefined ? DEFAULT_TIMES : { seconds: flags.time, improvingSeconds: flags.time }),
    onProgress: (best, seconds) => progress.show(solving.progress(Math.floor(seconds), best, name)),
  };
  progress.show(flags.census ? solving.counting(name) : solving.progress(0, undefined, name));
  try {
    const solution = await (flags.census ? solveWithCensus(pool, level, request) : pool.solve(level, request));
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
  const { lines, wins } = solved;
  const heading = [
    terminal.paint.bold(solving.heading(printable(solved.level), printable(solved.seed))),
    ...(lines ? [solving.census({ lines, wins: wins ?? 0 })] : []),
  ];
  if (solved.verdict !== 'winnable') return [...heading, ...terminal.wrap(solving.explanations[solved.verdict])];
  const rows = solved.moves.flatMap((move, index) => (move === 'skip' ? [] : [[index + 1, move]]));
  const moves = rows.length > 0 ? ['', ...(await table(terminal, solving.moveColumns, rows)), ''] : [];
  return [
    ...heading,
    solving.won(solved),
    ...moves,
    ...(rows.length < solved.turns ? [solving.skips(rows.length)] : []),
  ];
}

function summarize(terminal: Terminal, results: readonly (Solved | Refused)[], flags: SolveFlags): Promise<string[]> {
  const { solving } = terminal.words;
  const rows = results.map((result) => {
    const [seed, verdict] = 'verdict' in result ? [result.seed, result.verdict] : ['', 'bad-level' as const];
    const figures = isWin(result) ? [result.turns, result.mowersUsed] : ['', ''];
    return [result.level, seed, solving.verdicts[verdict], ...[...figures, ...countCells(result, flags)].map(String)];
  });
  return table(terminal, [...solving.levelColumns, ...(flags.census ? solving.censusColumns : [])], rows);
}

function csvRow(result: Solved | Refused): (string | number)[] {
  if (!('verdict' in result)) return [result.level, '', 'bad-level', '', '', ''];
  const win = isWin(result) ? [result.turns, result.mowersUsed, result.moves.join('; ')] : ['', '', ''];
  return [result.level, result.seed, result.verdict, ...win];
}

function countCells(result: Solved | Refused, { census }: SolveFlags): (string | number)[] {
  if (!census) return [];
  return 'verdict' in result ? [result.lines ?? '', result.wins ?? ''] : ['', ''];
}
