import { say } from '../../../i18n/format.ts';
import type { TerminalWords } from '../../../i18n/terminal.ts';
import { type Estimate, estimate, type Standings } from '../../../rps/arena/standings.ts';
import type { MatchResult } from '../../../rps/arena/tournament.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';

/** The words of one tournament's report. */
export class Wording {
  readonly arena;
  readonly report;
  readonly rps;
  readonly #throws: number;
  /** By the name that it has in the results. */
  readonly #rungNames: ReadonlyMap<string, string>;

  constructor(words: TerminalWords, { bots, population }: Standings, throws: number) {
    this.arena = words.arenaResults;
    this.report = words.report;
    this.rps = words.rps;
    this.#throws = throws;
    const rungs = bots[0]?.mark ? RUNG_NAMES : [];
    this.#rungNames = new Map(rungs.map((rung, index) => [population[index] ?? rung, this.report.rungs[rung].name]));
  }

  /** A rung, which is always the second of its pair, has a name in each language. */
  nameOf(name: string, side: number): string {
    return (side === 1 && this.#rungNames.get(name)) || name;
  }

  figure(value: number): string {
    return this.arena.decimal(
      value
        .toFixed(1)
        .replace(/^-(?=0\.0$)/, '')
        .replace('-', '−'),
    );
  }

  error({ error }: Estimate): string {
    return error === null ? '' : ` ± ${this.figure(error)}`;
  }

  /** The first bot's. */
  scoreOf(matches: readonly MatchResult[]): string {
    const score = estimate(matches.map(({ nets }) => (1000 * nets[0]) / this.#throws));
    return `${score.mean > 0 ? '+' : ''}${this.figure(score.mean)}${this.error(score)}`;
  }

  /** A sentence, if that side forfeited any. */
  forfeitsIn(matches: readonly MatchResult[], side: number): string[] {
    const faults = matches.flatMap((match) => match.faults[side] ?? []);
    const [first] = faults;
    const name = matches[0]?.names[side] ?? '';
    return first ? [`${this.arena.forfeited(name, faults.length, say(this.arena.faults, first))}.`] : [];
  }
}
