import { signal } from '@preact/signals';
import type { KeptBot } from '../../../app/bots/kept-bots.ts';
import type { LawnFault } from '../../../lawn/arena/game.ts';
import type { Fault } from '../../../rps/arena/bout.ts';
import { type Answer, type Call, Runner, type RunnerProblem } from '../runner/runner.ts';
import type { Printed } from '../worker/messages.ts';
import { Draft } from './draft.ts';

export interface Trouble {
  readonly fault: Fault | LawnFault | Exclude<RunnerProblem, { code: 'stopped' }>;
  /** In which game and at which move, in the language of the moment. */
  readonly where?: () => string;
}

/** Runs one job, and collects what the bot prints in it. */
export type Run = <T>(call: Call<T>) => Promise<{ readonly answer: Answer<T>; readonly printed: readonly Printed[] }>;

/** Shared by all the bots, because Python takes seconds to start. */
const RUNNERS = { python: new Runner('python'), javascript: new Runner('javascript') };

/** A bot in the editor: its draft, the trial that it is on, and what the last one left to show. */
export class Bench {
  readonly draft: Draft;
  readonly runner: Runner;
  readonly trial = signal<AbortController>();
  readonly trouble = signal<Trouble>();
  readonly printed = signal<readonly Printed[]>([]);

  constructor(bot: KeptBot) {
    this.draft = new Draft(bot);
    this.runner = RUNNERS[bot.language];
  }

  /** Gets ready while the student writes. */
  async warmUp(): Promise<void> {
    const ready = await this.runner.prepare();
    if (!ready.ok) this.report(ready.error);
  }

  /** Tries the bot as it is now, unless a trial is on. */
  async try(trial: (bot: KeptBot, run: Run) => Promise<void>): Promise<void> {
    if (this.trial.value) return;
    const controller = new AbortController();
    this.trial.value = controller;
    this.trouble.value = undefined;
    const run: Run = async (call) => {
      const batches: (readonly Printed[])[] = [];
      const answer = await this.runner.run(call, {
        stop: controller.signal,
        onPrinted: (printed) => batches.push(printed),
      });
      return { answer, printed: batches.flat() };
    };
    const bot = this.draft.bot.value;
    try {
      // First, since a bot that takes all the memory may take the tab with it.
      await this.draft.save();
      await trial(bot, run);
    } finally {
      // It may have left timers running, and a new worker costs little.
      if (bot.language === 'javascript') this.runner.close();
      this.trial.value = undefined;
    }
  }

  stop(): void {
    this.trial.value?.abort();
  }

  report(fault: Trouble['fault'] | RunnerProblem, where?: () => string): void {
    if (fault.code === 'stopped') return;
    this.trouble.value = fault.code === 'not-fetched' || fault.code === 'not-started' ? { fault } : { fault, where };
  }
}
