import { computed, signal } from '@preact/signals';
import type { KeptBot } from '../../../app/bots/kept-bots.ts';
import { sum } from '../../../core/sum.ts';
import { type Estimate, estimate } from '../../../rps/arena/standings.ts';
import { DEFAULT_SETTINGS } from '../../../rps/arena/tournament.ts';
import { score } from '../../../rps/gestures.ts';
import { isBeaten } from '../../../rps/ladder/marking.ts';
import { RUNG_NAMES, type RungName } from '../../../rps/ladder/names.ts';
import { announce } from '../../ui/notices.tsx';
import { benchWords, rungWords } from '../../workshop-words.ts';
import type { Bench, Run } from '../bench/bench.ts';
import type { Printed, Round } from '../worker/messages.ts';
import { mode } from './mode.ts';

/** The arena's own, so that a mark here means what it means there. A match's net wins are then its score. */
export const { matches: MATCHES, throws: THROWS } = DEFAULT_SETTINGS;

export interface RungResult {
  /** Null if the bot failed. */
  readonly score: Estimate | null;
  readonly isBeaten: boolean;
  /** The match to step through: the one in which it failed, or else its worst. */
  readonly rounds: readonly Round[];
  readonly printed: readonly Printed[];
}

export function leadAfter(rounds: readonly Round[]): number {
  return sum(rounds.map(({ bot, opponent }) => score(bot, opponent)));
}

/** A bot's way up the ladder. It plays every rung, unless it fails. */
export class Climb {
  readonly bench: Bench;
  readonly results = signal<Partial<Record<RungName, RungResult>>>({});
  readonly beaten = computed(() => Object.values(this.results.value).filter((result) => result.isBeaten).length);
  readonly playing = signal<{ readonly rung: RungName; readonly match: number }>();
  readonly chosen = signal<RungName | undefined>(RUNG_NAMES[0]);
  /** The source that the results are of. */
  readonly tried = signal<string>();

  constructor(bench: Bench) {
    this.bench = bench;
  }

  run(): Promise<void> {
    return this.bench.try(async (bot, run) => {
      this.clear();
      this.tried.value = bot.source;
      for (const rung of RUNG_NAMES) {
        const result = await this.#meet(rung, bot, run);
        if (result) this.results.value = { ...this.results.value, [rung]: result };
        if (!result?.score) {
          this.playing.value = undefined;
          return result && this.choose(rung);
        }
      }
      this.playing.value = undefined;
      this.choose(RUNG_NAMES.find((rung) => !this.results.value[rung]?.isBeaten));
      announce(benchWords.value.ladder.mark(this.beaten.value, RUNG_NAMES.length));
    });
  }

  choose(rung: RungName | undefined): void {
    this.chosen.value = rung;
    const result = this.results.value[rung ?? RUNG_NAMES[0]];
    if (result) this.bench.printed.value = result.printed;
  }

  clear(): void {
    this.results.value = {};
    this.tried.value = undefined;
    this.bench.printed.value = [];
    this.bench.trouble.value = undefined;
  }

  /** Gives nothing if the bot was stopped, or could not be run. */
  async #meet(rung: RungName, bot: KeptBot, run: Run): Promise<RungResult | undefined> {
    const played: (Pick<RungResult, 'rounds' | 'printed'> & { readonly lead: number })[] = [];
    for (let match = 1; match <= MATCHES; match++) {
      this.playing.value = { rung, match };
      const job = { bot, rung, mode: mode.value, throws: THROWS, seed: `${rung} ${match}` };
      const { answer, printed } = await run((jobs) => jobs.spar(job));
      const where = (at?: number) => () => benchWords.value.ladder.at(rungWords.value[rung].name, match, at);
      if (!answer.ok) {
        this.bench.printed.value = printed;
        return void this.bench.report(answer.error, where());
      }
      const { rounds, fault } = answer.value;
      if (fault) {
        this.bench.report(fault, where(rounds.length + 1));
        return { score: null, isBeaten: false, rounds, printed };
      }
      played.push({ rounds, printed, lead: leadAfter(rounds) });
    }
    const measured = estimate(played.map(({ lead }) => lead));
    const { rounds, printed } = played.reduce((a, b) => (b.lead < a.lead ? b : a));
    return { score: measured, isBeaten: isBeaten(measured, THROWS), rounds, printed };
  }
}
