// Counted by each server for itself, in memory: nothing is lost with the counts, and a refusal costs no query.
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ADDRESS_RATES, PERSONAL_RATES, type Rate, type RateName } from '../app/club/limits.ts';
import { Refused } from './refusals.ts';

export class Rates {
  readonly #limiters: Record<RateName, RateLimiterMemory>;

  /** `crowd` is how many people may share an address. */
  constructor(crowd: number) {
    const limiters = (rates: Record<string, Rate>, people: number): [string, RateLimiterMemory][] =>
      Object.entries(rates).map(([name, { most, seconds }]) => [
        name,
        new RateLimiterMemory({ points: most * people, duration: seconds, keyPrefix: '' }),
      ]);
    const all = [...limiters(PERSONAL_RATES, 1), ...limiters(ADDRESS_RATES, crowd)];
    this.#limiters = Object.fromEntries(all) as Record<RateName, RateLimiterMemory>;
  }

  /** Counts one for a person or an address, and refuses it if that is too many. */
  spend(limit: RateName, who: string): Promise<unknown> {
    return this.#limiters[limit].consume(who).catch((count: RateLimiterRes) => this.#refuse(limit, count));
  }

  /** Refuses whoever has nothing left. With `charge`, it is for what is only known afterwards. */
  async check(limit: RateName, who: string): Promise<void> {
    const count = await this.#limiters[limit].get(who);
    if (count?.remainingPoints === 0) this.#refuse(limit, count);
  }

  async charge(limit: RateName, who: string, amount = 1): Promise<void> {
    if (amount > 0) await this.#limiters[limit].penalty(who, amount);
  }

  #refuse(limit: RateName, { msBeforeNext }: RateLimiterRes): never {
    const { points: most, duration: seconds } = this.#limiters[limit];
    throw new Refused({ code: 'too-often', limit, most, seconds, retryAfter: Math.ceil(msBeforeNext / 1000) });
  }
}
