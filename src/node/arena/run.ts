// Shares a schedule out among workers, for either game.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Run, RunOptions } from '../../app/bots/host.ts';
import type { Bot } from '../../rps/arena/tournament.ts';
import { Keep } from './keep.ts';
import { Logs } from './logs.ts';
import type { Entrant, Order, Report } from './messages.ts';
import { Workshop } from './prepare.ts';
import { Rota } from './rota.ts';
import { type Worker, withWorkers } from './workers.ts';

/** What one worker plays at a time, and what is kept as one. */
interface Job<Outcome> {
  readonly bots: readonly Bot[];
  /** Tells it from its bots' other jobs. */
  readonly what: unknown;
  order(entrantOf: (bot: Bot) => Promise<Entrant>): Promise<Order>;
  log(logs: Logs, result: Outcome): void;
}

export interface Schedule<Outcome> {
  readonly bots: readonly Bot[];
  readonly settings: { readonly seed: string };
  readonly jobs: readonly Job<Outcome>[];
  /** Whether a bot failed for want of something that installing may have mended by the next run. */
  isWorthRetrying(result: Outcome): boolean;
  /** Drops what was only wanted for the logs or for keeping. */
  trim(result: Outcome): Outcome;
}

export async function runSchedule<Outcome>(
  builtFolder: string,
  schedule: Schedule<Outcome>,
  options: RunOptions,
): Promise<Run<Outcome>> {
  const { bots, settings, jobs } = schedule;
  const { logFolder, keepFolder, isSandboxed = false, signal } = options;
  signal?.throwIfAborted();
  const logs = logFolder === undefined ? undefined : new Logs(logFolder, bots);
  if (logs?.error) throw logs.error;
  const ours = [logFolder ?? [], keepFolder ?? []].flat();
  const keep = keepFolder === undefined ? undefined : new Keep(keepFolder, { ...settings, isSandboxed }, bots, ours);

  const workshop = new Workshop(builtFolder, isSandboxed);
  const rota = new Rota(jobs, (job) => job.bots.filter(isOutside).map(({ name }) => name));
  const results = new Map(jobs.map((job): [Job<Outcome>, Outcome[]] => [job, []]));
  let recalled = 0;

  function hear(job: Job<Outcome>, report: Report<Outcome>): void {
    if (report.kind === 'errors') {
      logs?.keepErrors(report.bot, report.heading, report.text);
      options.onLog?.(report.bot, report.text);
    } else if (report.kind === 'result') {
      for (const [side, form] of report.forms.entries()) rota.learn(job.bots[side]?.name ?? '', form);
      if (logs) job.log(logs, report.result);
      results.get(job)?.push(schedule.trim(report.result));
      options.onResult?.();
    }
  }

  async function play(job: Job<Outcome>, worker: Worker): Promise<void> {
    const order = await job.order(async ({ name, source }) => ({
      name,
      prepared: await workshop.prepare(source),
      form: rota.formOf(name),
    }));
    const reports: Report<Outcome>[] = [];
    await worker.play<Outcome>(order, (report) => {
      if (keep) reports.push(report);
      hear(job, report);
    });
    const isFinal = !reports.some((report) => report.kind === 'result' && schedule.isWorthRetrying(report.result));
    if (isFinal) keep?.put(job.bots, job.what, reports);
  }

  async function work(worker: Worker): Promise<void> {
    for (let job = await rota.take(); job; job = await rota.take()) {
      const kept = keep?.recall<Outcome>(job.bots, job.what);
      for (const report of kept ?? []) hear(job, report);
      if (kept) recalled += results.get(job)?.length ?? 0;
      else await play(job, worker);
      rota.finish(job);
    }
  }

  const ended = new AbortController();
  const aborted = signal && once(signal, 'abort', { signal: ended.signal }).then(() => signal.throwIfAborted());
  const clear = (): void => workshop.clear();
  process.on('exit', clear);
  try {
    const count = Math.min(options.jobs ?? availableParallelism(), jobs.length);
    await withWorkers(builtFolder, count, (worker) => Promise.race([work(worker), ...(aborted ? [aborted] : [])]));
  } finally {
    aborted?.catch(() => {});
    ended.abort();
    process.off('exit', clear);
    clear();
  }
  return { results: [...results.values()].flat(), recalled, writeError: logs?.error ?? keep?.error };
}

function isOutside({ source }: Bot): boolean {
  return source.kind === 'file' || source.kind === 'command';
}
