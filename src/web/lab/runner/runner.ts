import { PYTHON, WORKER } from 'virtual:lab-files';
import { signal } from '@preact/signals';
import type { BotLanguage } from '../../../app/bots/kept-bots.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { type Jobs, MOVE_SECONDS, type Printed, type Reply, type Request } from '../worker/messages.ts';
import { type Cell, openCell } from './cell.ts';
import { fetchKept } from './downloads.ts';

export type RunnerProblem =
  | { readonly code: 'not-fetched' | 'not-started' | 'crashed'; readonly cause: string }
  | { readonly code: 'timed-out'; readonly seconds: number }
  | { readonly code: 'stopped' };

type Readiness = { readonly kind: 'fetching'; readonly share: number } | { readonly kind: 'starting' | 'idle' };

export type Answer<Name extends keyof Jobs> = Result<Awaited<ReturnType<Jobs[Name]>>, RunnerProblem>;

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
  #jobs: Promise<unknown> = Promise.resolve();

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

  run<Name extends keyof Jobs>(request: Request<Name>, listener: Listener): Promise<Answer<Name>> {
    const answer = this.#jobs.then(() => this.#runNow(request, listener));
    this.#jobs = answer;
    return answer;
  }

  close(): void {
    void this.#opening?.then((cell) => cell.ok && cell.value.close());
    this.#opening = undefined;
  }

  async #runNow<Name extends keyof Jobs>(request: Request<Name>, listener: Listener): Promise<Answer<Name>> {
    if (listener.stop.aborted) return fail({ code: 'stopped' });
    const cell = await Promise.race([this.prepare(), stoppedBy(listener.stop)]);
    if (!cell.ok) return cell;
    const answer = await ask(cell.value, request, PATIENCE_SECONDS, listener);
    if (!answer.ok) this.close();
    return answer;
  }

  async #open(): Promise<Result<Cell, RunnerProblem>> {
    const files = await this.#fetch().catch((error: unknown) => String(error));
    if (typeof files === 'string') return fail({ code: 'not-fetched', cause: files });
    this.readiness.value = { kind: 'starting' };
    const cell = openCell(files.worker);
    const started = await ask(cell, { name: 'start', job: files.python }, START_SECONDS);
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

function ask<Name extends keyof Jobs>(
  { port }: Cell,
  request: Request<Name>,
  patienceSeconds: number,
  listener?: Listener,
): Promise<Answer<Name>> {
  return new Promise((resolve) => {
    let silentMs = 0;
    let stoppedMs = 0;
    const end = (answer: Answer<Name>): void => {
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
    port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      silentMs = 0;
      if (reply.kind === 'alive') listener?.onPrinted(reply.printed);
      else if (reply.kind === 'done') end(ok(reply.value as never));
      else end(fail({ code: 'crashed', cause: reply.cause }));
    };
    port.postMessage(request);
  });
}
