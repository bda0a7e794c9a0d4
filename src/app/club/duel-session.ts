import { fail, ok } from '../../core/result.ts';
import type { Gesture } from '../../rps/gestures.ts';
import type { Answer, CallOptions, ClubClient } from './client.ts';
import type { Duel } from './duels.ts';
import type { Heard, NewsLine } from './news.ts';
import { type ClubProblem, isTemporary } from './problems.ts';

/** A server that is killed between a change and its news tells no one, so a quiet duel is asked for this often. */
const CHECK_MILLISECONDS = 15_000;

/** A seat in a duel. It keeps up with the club through lost connections and restarts, until it is closed. */
export class DuelSession {
  readonly #club: ClubClient;
  readonly #news: NewsLine;
  readonly #closing = new AbortController();
  readonly #listeners = new Set<() => void>();
  readonly #stopHearing: () => void;
  #duel: Duel;
  #heardAt = Date.now();
  #isAway = false;
  #isAsking = false;
  #mustAskAgain = false;
  #problem: ClubProblem | undefined;
  #check: ReturnType<typeof setTimeout> | undefined;

  /** `duel` is what `createDuel`, `takeSeat`, `rematch` or `duel` answered. */
  constructor(club: ClubClient, news: NewsLine, duel: Duel) {
    this.#club = club;
    this.#news = news;
    this.#duel = duel;
    this.#stopHearing = news.listen((heard) => this.#hear(heard));
    // The line may have been open already, with news of this duel that no one heard.
    void this.#ask();
  }

  /** The latest that is known. It never goes back. */
  get duel(): Duel {
    return this.#duel;
  }

  /** When the open round's time is up, by this device's clock. */
  get deadline(): number | null {
    const { millisecondsLeft } = this.#duel;
    return millisecondsLeft === null ? null : this.#heardAt + millisecondsLeft;
  }

  /** Whether the club is out of reach just now. */
  get isAway(): boolean {
    return this.#isAway;
  }

  /** Why it can be followed no further: the duel, or you, have been deleted. */
  get problem(): ClubProblem | undefined {
    return this.#problem;
  }

  /** Tells of every change to the above, until what it gives is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Throws in the open round. It is answered once the club has stored it, however long the club is away. */
  async throw(gesture: Gesture): Answer<Duel> {
    const { id, rounds } = this.#duel;
    const input = { id, round: rounds + 1, gesture, line: this.#news.id };
    const duel = await this.#news.throw(input);
    return this.#change(duel ? Promise.resolve(ok(duel)) : this.#club.throw(input, this.#untilClosed()));
  }

  resign(): Answer<Duel> {
    return this.#change(this.#club.resign({ id: this.#duel.id }, this.#untilClosed()));
  }

  /** Waits until the duel is like this, or is over. */
  until(isReached: (duel: Duel) => boolean): Answer<Duel> {
    return new Promise((resolve) => {
      const look = (): void => {
        const isDone = isReached(this.#duel) || this.#duel.status !== 'playing';
        if (!isDone && !this.#problem) return;
        stop();
        resolve(this.#problem && !isDone ? fail(this.#problem) : ok(this.#duel));
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  close(): void {
    this.#closing.abort();
    this.#stopHearing();
    this.#listeners.clear();
    clearTimeout(this.#check);
  }

  #untilClosed(): CallOptions {
    const onRetry = ({ code }: ClubProblem): void => this.#setAway(code !== 'too-often');
    return { patience: Infinity, signal: this.#closing.signal, onRetry };
  }

  async #change(request: Answer<Duel>): Answer<Duel> {
    const answer = await request;
    if (answer.ok) this.#news.passOn(answer.value);
    // It was refused because of something that isn't known here yet, such as a throw from another device.
    else await this.#read();
    return answer.ok ? ok(this.#duel) : answer;
  }

  #hear(news: Heard): void {
    if (news.kind === 'duel') {
      if (news.duel.id === this.#duel.id) this.#learn(news.duel);
    } else if (news.kind !== 'changed') {
      // With `away` too: behind a proxy that passes no WebSockets, asking is all there is.
      void this.#ask();
    }
  }

  /** One request at a time, and one more if there was cause meanwhile. */
  async #ask(): Promise<void> {
    this.#mustAskAgain = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#mustAskAgain) {
      this.#mustAskAgain = false;
      await this.#read();
    }
    this.#isAsking = false;
  }

  async #read(): Promise<void> {
    const answer = await this.#club.duel({ id: this.#duel.id }, this.#untilClosed());
    if (answer.ok) return this.#learn(answer.value);
    if (isTemporary(answer.error)) this.#isAway = true;
    else this.#problem = answer.error;
    this.#changed();
  }

  #learn(duel: Duel): void {
    if (duel.version >= this.#duel.version) {
      this.#duel = duel;
      this.#heardAt = Date.now();
    }
    this.#isAway = false;
    this.#changed();
  }

  #setAway(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    this.#changed();
  }

  #changed(): void {
    if (this.#closing.signal.aborted) return;
    clearTimeout(this.#check);
    const isOpen = this.#duel.status === 'playing' && !this.#problem;
    if (isOpen) this.#check = setTimeout(() => void this.#ask(), CHECK_MILLISECONDS);
    for (const listener of [...this.#listeners]) listener();
  }
}
