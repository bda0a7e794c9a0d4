import { type Form, isSettled, UNTRIED } from './form.ts';

/** Hands out jobs in the schedule's order, but holds back a bot's later ones until it is known whether it can start. */
export class Rota<Job> {
  readonly #botsOf: (job: Job) => readonly string[];
  readonly #waiting: Set<Job>;
  readonly #running = new Set<Job>();
  readonly #forms = new Map<string, Form>();
  #wakers: (() => void)[] = [];

  /** `botsOf` names those of a job's bots that could fail to start. */
  constructor(jobs: readonly Job[], botsOf: (job: Job) => readonly string[]) {
    this.#waiting = new Set(jobs);
    this.#botsOf = botsOf;
  }

  formOf(bot: string): Form {
    return this.#forms.get(bot) ?? UNTRIED;
  }

  /** Nothing, once all have been taken. */
  async take(): Promise<Job | undefined> {
    while (this.#waiting.size > 0) {
      const job = this.#firstFree();
      if (job !== undefined) {
        this.#waiting.delete(job);
        this.#running.add(job);
        return job;
      }
      await new Promise<void>((resolve) => this.#wakers.push(resolve));
    }
    return undefined;
  }

  learn(bot: string, form: Form): void {
    if (isSettled(this.formOf(bot))) return;
    this.#forms.set(bot, form);
    this.#wake();
  }

  finish(job: Job): void {
    this.#running.delete(job);
    this.#wake();
  }

  #firstFree(): Job | undefined {
    const onTrial = (job: Job): string[] => this.#botsOf(job).filter((bot) => !isSettled(this.formOf(bot)));
    const engaged = new Set([...this.#running].flatMap(onTrial));
    for (const job of this.#waiting) {
      const bots = onTrial(job);
      if (!bots.some((bot) => engaged.has(bot))) return job;
      for (const bot of bots) engaged.add(bot);
    }
    return undefined;
  }

  #wake(): void {
    for (const wake of this.#wakers.splice(0)) wake();
  }
}
