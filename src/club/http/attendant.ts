import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { SIZES } from '../../app/club/limits.ts';
import {
  type Greeting,
  GreetingSchema,
  type News,
  type SocketThrow,
  SocketThrowSchema,
} from '../../app/club/news-messages.ts';
import type { Person } from '../../app/club/people.ts';
import { readJson } from '../../core/schemas.ts';
import type { Club } from '../club.ts';
import { playing } from '../duels/playing.ts';
import type { Listener, Newsroom } from '../newsroom.ts';
import { hashOfSecret, holderOf } from '../people/people.ts';

const GREETING_MILLISECONDS = 10_000;
/** Whoever reads so slowly, or sends so fast, is cut off. They ask for what they missed when they come back. */
const MOST_UNSENT_BYTES = 200_000;
const MOST_UNANSWERED = 20;

const MessageSchema = v.union([SocketThrowSchema, GreetingSchema]);

export function send(socket: WebSocket, news: News): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(news));
}

/** Looks after one socket. Its key is checked when it greets, and again by the newsroom whenever keys change. */
export class Attendant {
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #club: Club;
  readonly #newsroom: Newsroom;
  readonly #onKnown: () => void;
  readonly #unknownTooLong: NodeJS.Timeout;
  #known: { readonly person: Person; readonly listener: Listener } | undefined;
  #lastMessage = Promise.resolve();
  #unanswered = 0;

  /** `onKnown` is told when it has greeted, or is gone. */
  constructor(socket: WebSocket, address: string, club: Club, newsroom: Newsroom, onKnown: () => void) {
    this.#socket = socket;
    this.#address = address;
    this.#club = club;
    this.#newsroom = newsroom;
    this.#onKnown = onKnown;
    this.#unknownTooLong = setTimeout(() => socket.terminate(), GREETING_MILLISECONDS);
  }

  attend(): void {
    const socket = this.#socket;
    socket.on('close', () => this.#forget());
    socket.on('message', (data) => {
      if (++this.#unanswered > MOST_UNANSWERED) return socket.terminate();
      // In turn, so that the last greeting's topics are the ones that stay.
      this.#lastMessage = this.#lastMessage.then(() => this.#hear(String(data))).catch(() => socket.terminate());
    });
  }

  async #hear(text: string): Promise<void> {
    await this.#club.rates.spend('address-requests', this.#address);
    const message = readJson(MessageSchema, text);
    if (!message) this.#socket.terminate();
    else await ('key' in message ? this.#greet(message) : this.#throw(message));
    this.#unanswered--;
  }

  async #greet({ key, line, topics }: Greeting): Promise<void> {
    const socket = this.#socket;
    const keyHash = hashOfSecret(key);
    const holder = (): Promise<Person | undefined> => holderOf(this.#club.database.db, keyHash);
    const person = await holder();
    if (!person) return this.#signOut();
    await this.#club.rates.spend('requests', person.id);
    if (socket.readyState !== socket.OPEN) return;

    this.#forget();
    const others = this.#newsroom.listenersOf(person.id);
    if (others.length >= SIZES.connections) others[0]?.hangUp();
    const listener: Listener = {
      person: person.id,
      keyHash,
      line,
      topics: person.role === 'guest' ? [] : topics,
      send: (news) => send(socket, news),
      hangUp: () => this.#hangUp(),
    };
    this.#known = { person, listener };
    this.#newsroom.add(listener);
    // The key may have been reset just before the newsroom knew of this socket.
    if (await holder()) send(socket, { kind: 'ready' });
    else this.#signOut();
  }

  /** Whatever goes wrong, the client repeats the throw as a request, which is where it is explained and logged. */
  async #throw({ number, throw: input }: SocketThrow): Promise<void> {
    if (!this.#known) return this.#socket.terminate();
    const { person, listener } = this.#known;
    const club = this.#club;
    try {
      await club.rates.spend('requests', person.id);
      const caller = { person, keyHash: listener.keyHash, address: this.#address, host: '' };
      const duel = await playing.throw(club, input, caller);
      await club.database.flushed();
      send(this.#socket, { kind: 'thrown', number, duel });
    } catch {
      send(this.#socket, { kind: 'thrown', number, duel: null });
    }
  }

  #signOut(): void {
    send(this.#socket, { kind: 'signed-out' });
    this.#hangUp();
  }

  #hangUp(): void {
    this.#forget();
    this.#socket.close();
  }

  #forget(): void {
    clearTimeout(this.#unknownTooLong);
    this.#onKnown();
    if (this.#known) this.#newsroom.remove(this.#known.listener);
    this.#known = undefined;
  }
}
