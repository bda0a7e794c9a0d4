import { newId } from '../../core/ids.ts';
import { readJson } from '../../core/schemas.ts';
import { type ClubAddress, pauseAfter } from './client.ts';
import type { Duel } from './duels.ts';
import { BEAT_SECONDS, NEWS_PATH, type News, NewsSchema, type Topic } from './news-messages.ts';
import type { InputOf } from './routes.ts';

/** As much of a WebSocket as is used: a browser's, or that of `ws`. */
interface Socket {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  terminate?(): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

export type SocketClass = new (url: string) => Socket;

/** `away` is the line's own word that it has no connection. It is said again after each try that fails. */
export type Heard = Exclude<News, { kind: 'beat' | 'thrown' }> | { readonly kind: 'away' };

interface Listener {
  readonly hear: (news: Heard) => void;
  readonly topic: Topic | undefined;
}

const OPEN = 1;
const THROW_MILLISECONDS = 3_000;
const LONGEST_SILENCE = 2.5 * BEAT_SECONDS * 1000;

/** One person's news from one club. It is connected for as long as anyone listens, and reconnects by itself. */
export class NewsLine {
  readonly id = newId();
  readonly #address: ClubAddress;
  readonly #Socket: SocketClass;
  readonly #listeners = new Set<Listener>();
  #socket: Socket | undefined;
  /** Ends a silence, or the pause before the next try. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isReady = false;
  #throws = 0;
  readonly #unanswered = new Map<number, (duel: Duel | null) => void>();

  constructor(address: ClubAddress, Socket: SocketClass) {
    this.#address = address;
    this.#Socket = Socket;
  }

  /** Tells of your duels, and of changes to any topic that is listened to, until what it gives is called. */
  listen(hear: (news: Heard) => void, topic?: Topic): () => void {
    const listener = { hear, topic };
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) this.#connect();
    else if (topic) this.#greet();
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#hangUp();
    };
  }

  /** Says when a list is worth reading again: it has changed, or may have while the line was down. */
  watch(topic: Topic, onChange: () => void): () => void {
    return this.listen((news) => {
      if (news.kind === 'ready' || (news.kind === 'changed' && news.topic === topic)) onChange();
    }, topic);
  }

  /** Null if that can't be done just now, or wasn't acknowledged: the throw must then be made as a request. */
  throw(input: InputOf<'throw'>): Promise<Duel | null> {
    return new Promise((resolve) => {
      if (!this.#isReady) return resolve(null);
      const number = ++this.#throws;
      const answer = (duel: Duel | null): void => {
        clearTimeout(timer);
        this.#unanswered.delete(number);
        resolve(duel);
      };
      const timer = setTimeout(answer, THROW_MILLISECONDS, null);
      this.#unanswered.set(number, answer);
      this.#socket?.send(JSON.stringify({ number, throw: input }));
    });
  }

  /** Tells the listeners what came as an answer, and so won't come as news. */
  passOn(duel: Duel): void {
    this.#tell({ kind: 'duel', duel });
  }

  #connect(): void {
    const socket = new this.#Socket(this.#address.url.replace(/^http/, 'ws') + NEWS_PATH);
    const isCurrent = (): boolean => socket === this.#socket;
    this.#socket = socket;
    this.#after(LONGEST_SILENCE, () => this.#lose());
    socket.addEventListener('open', () => isCurrent() && this.#greet());
    socket.addEventListener('message', ({ data }) => isCurrent() && this.#receive(String(data)));
    for (const type of ['close', 'error'] as const) socket.addEventListener(type, () => isCurrent() && this.#lose());
  }

  #greet(): void {
    const topics = new Set([...this.#listeners].flatMap(({ topic }) => topic ?? []));
    if (this.#socket?.readyState === OPEN)
      this.#socket.send(JSON.stringify({ key: this.#address.key, line: this.id, topics: [...topics] }));
  }

  #receive(text: string): void {
    this.#after(LONGEST_SILENCE, () => this.#lose());
    // A later club may have news that this client doesn't know.
    const news = readJson(NewsSchema, text);
    if (news?.kind === 'thrown') this.#unanswered.get(news.number)?.(news.duel);
    if (!news || news.kind === 'beat' || news.kind === 'thrown') return;
    if (news.kind === 'ready') {
      this.#isReady = true;
      this.#failures = 0;
    }
    if (news.kind === 'signed-out') this.#hangUp();
    this.#tell(news);
  }

  #lose(): void {
    this.#hangUp();
    this.#after(pauseAfter(this.#failures++), () => this.#connect());
    this.#tell({ kind: 'away' });
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isReady = false;
    for (const answer of this.#unanswered.values()) answer(null);
    clearTimeout(this.#timer);
    // `close` waits for the other side, which would keep a program from ending while the club is away.
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #tell(news: Heard): void {
    for (const { hear } of [...this.#listeners]) hear(news);
  }
}
