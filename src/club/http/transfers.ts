import { AT_ONCE, SMALL_BYTES, type TransferName } from '../../app/club/limits.ts';
import { Refused } from '../refusals.ts';

/** Bounds the memory of what is on its way in, or out, however slowly clients send or read. */
export class Transfers {
  readonly #limit: TransferName;
  readonly #byPerson = new Map<string, number>();
  #bytes = 0;

  constructor(limit: TransferName) {
    this.#limit = limit;
  }

  async carry<T>(person: string, bytes: number, work: () => Promise<T>): Promise<T> {
    const most = AT_ONCE[this.#limit];
    const isFull = bytes > SMALL_BYTES && this.#bytes + bytes > most.bytes;
    if (isFull || (this.#byPerson.get(person) ?? 0) >= most.own) {
      throw new Refused({ code: 'too-many-at-once', limit: this.#limit, ...most });
    }
    this.#count(person, 1, bytes);
    try {
      return await work();
    } finally {
      this.#count(person, -1, -bytes);
    }
  }

  #count(person: string, transfers: number, bytes: number): void {
    this.#bytes += bytes;
    const own = (this.#byPerson.get(person) ?? 0) + transfers;
    if (own > 0) this.#byPerson.set(person, own);
    else this.#byPerson.delete(person);
  }
}
