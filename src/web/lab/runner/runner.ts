import { PYTHON, WORKER } from 'virtual:lab-files';
import { signal } from '@preact/signals';
import type { BotLanguage } from '../../../app/bots/kept-bots.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { queue } from '../../../core/waiting.ts';
import { MOVE_SECONDS, type Printed } from '../worker/messages.ts';
import { type Cell, openCell } from './cell.ts';
import { fetchKept } from './downloads.ts';

export type RunnerProblem =
  | { readonly code: 'not-fetched' | 'not-started' | 'crashed'; readonly cause: string }
  | { readonly code: 'timed-out'; readonly seconds: number }
  | { readonly code: 'stopped' };

type Readiness = { readonly kind: 'fetching'; readonly share: number } | { readonly kind: 'starting' | 'idle' };

export type Call<T> = (jobs: Cell['jobs']) => T;
export type Answer<T> = Result<Awaited<T>, RunnerProblem>;

/** Silence is counted in ticks and not by the clock, so that a closed lid isn't taken for an endless loop. */
const TICK_MS = 250;
/** A little longer than a move, since Python stops itself and then knows the line. */
const PATIENCE_SECONDS = MOVE_SECONDS + 2;
const START_SECONDS = 120;

/** Runs jobs for bots of one language, one at a time. A worker that has had to be ended is replaced at the next. */
export class Runner {
  readonly readiness = signal<Readiness>({ kind: 'idle' });
  readonly #language: BotLanguage;
  #opening: Promise<Result<Cell, RunnerProblem>> | undefined;
  readonly #inTurn = queue();

  constructor(language: BotLanguage) {
    this.#language = language;
  }

  /** Fetches and starts what the language needs, unless that is done. */
  prepare(): Promise<Result<Cell, RunnerProblem>> {
    this.#opening ??= this.#open().then((opened) => {
      this.readiness.value = { kind: 'idle' };
      if (!opened.ok) this.#opening = undefined;
      return opened;
    });
    return this.#opening;
  }

  run<T>(call: Call<T>, listener: Listener): Promise<Answer<T>> {
    return this.#inTurn(() => this.#runNow(call, listener));
  }

  close(): void {
    void this.#opening?.then((cell) => cell.ok && cell.value.close());
    this.#opening = undefined;
  }

  async #runNow<T>(call: Call<T>, listener: Listener): Promise<Answer<T>> {
    if (listener.stop.aborted) return fail({ code: 'stopped' });
    const cell = await Promise.race([this.prepare(), stoppedBy(listener.stop)]);
    if (!cell.ok) return cell;
    const answer = await ask(cell.value, call, PATIENCE_SECONDS, listener);
    if (!answer.ok) this.close();
    return answer;
  }

  async #open(): Promise<Result<Cell, RunnerProblem>> {
    const files = await this.#fetch().catch((error: unknown) => String(error));
    if (typeof files === 'string') return fail({ code: 'not-fetched', cause: files });
    this.readiness.value = { kind: 'starting' };
    const cell = openCell(files.worker);
    const started = await ask(cell, (jobs) => jobs.start(files.python), START_SECONDS);
    if (started.ok) return ok(cell);
    cell.close();
    return fail({ code: 'not-started', cause: 'cause' in started.error ? started.error.cause : started.error.code });
  }

  async #fetch(): Promise<{ worker: string; python: Uint8Array | null }> {
    const worker = await (await fetchKept(WORKER)).text();
    if (this.#language !== 'python') return { worker, python: null };
    const archive = await fetchKept(PYTHON, (share) => {
      this.readiness.value = { kind: 'fetching', share };
    });
    return { worker, python: new Uint8Array(await archive.arrayBuffer()) };
  }
}

interface Listener {
  readonly stop: AbortSignal;
  onPrinted(printed: readonly Printed[]): void;
}

function stoppedBy(stop: AbortSignal): Promise<Result<never, RunnerProblem>> {
  return new Promise((resolve) => stop.addEventListener('abort', () => resolve(fail({ code: 'stopped' }))));
}

function ask<T>({ jobs, port }: Cell, call: Call<T>, patienceSeconds: number, listener?: Listener): Promise<Answer<T>> {
  return new Promise((resolve) => {
    let silentMs = 0;
    let stoppedMs = 0;
    const end = (answer: Answer<T>): void => {
      clearInterval(watchdog);
      port.onmessage = null;
      resolve(answer);
    };
    const watchdog = setInterval(() => {
      silentMs += TICK_MS;
      // A job that is about to end anyway is let finish, since Python is slow to start again.
      if (listener?.stop.aborted) stoppedMs += TICK_MS;
      if (stoppedMs > 2 * TICK_MS) end(fail({ code: 'stopped' }));
      else if (silentMs > patienceSeconds * 1000) end(fail({ code: 'timed-out', seconds: MOVE_SECONDS }));
    }, TICK_MS);
    port.onmessage = ({ data }) => {
      silentMs = 0;
      if (Array.isArray(data)) listener?.onPrinted(data);
    };
    Promise.resolve(call(jobs))
      .finally(() => jobs.flush())
      .then(ok, (error) => fail({ code: 'crashed', cause: String(error) }))
      .then(end);
  });
}
