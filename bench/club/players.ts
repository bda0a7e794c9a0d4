// Players as the page is one: a connection for requests and another for news. `fetch` would cost more than the server.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { WebSocket } from 'ws';
import { newKey } from '../../src/app/club/client.ts';
import type { Duel } from '../../src/app/club/duels.ts';
import { NEWS_PATH, type News } from '../../src/app/club/news-messages.ts';
import { API_PATH } from '../../src/app/club/routes.ts';
import { newId } from '../../src/core/random.ts';
import type { Gesture } from '../../src/rps/gestures.ts';

/** How a throw is sent. The page and the terminal use the socket whenever they have one. */
export type Way = 'socket' | 'request';

export class Player {
  readonly #url: string;
  readonly #way: Way;
  readonly #key = newKey();
  readonly #line = newId();
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  #socket: WebSocket | undefined;
  #duel = '';
  #rounds = 0;
  #stored = 0;
  #onNews = (): void => {};

  constructor(url: string, way: Way) {
    this.#way = way;
    this.#url = url;
  }

  static async seatPair(url: string, number: number, way: Way): Promise<Player[]> {
    const [first, second] = [new Player(url, way), new Player(url, way)];
    const id = newId();
    await Promise.all([first.#join(`First ${number}`, id), second.#join(`Second ${number}`, id)]);
    await first.#send('PUT', `/duels/${id}`, { mode: 'extra', bestOf: 999, pace: 'leisure' });
    await second.#send('POST', `/duels/${id}/seat`, {});
    return [first, second];
  }

  /** Gives when it has been stored. */
  async throw(round: number, gesture: Gesture): Promise<void> {
    const input = { id: this.#duel, round, gesture, line: this.#line };
    if (this.#way === 'request')
      return this.#learn(JSON.parse(await this.#send('POST', `/duels/${input.id}/throws`, input)));
    this.#socket?.send(JSON.stringify({ number: round, throw: input }));
    await this.#until(() => this.#stored === round);
  }

  decided(round: number): Promise<void> {
    return this.#until(() => this.#rounds >= round);
  }

  leave(): void {
    this.#socket?.terminate();
    this.#agent.destroy();
  }

  async #join(name: string, duel: string): Promise<void> {
    this.#duel = duel;
    await this.#send('POST', '/members', { name });
    const socket = new WebSocket(this.#url.replace('http', 'ws') + NEWS_PATH);
    this.#socket = socket;
    await once(socket, 'open');
    socket.send(JSON.stringify({ key: this.#key, line: this.#line, topics: [] }));
    await once(socket, 'message');
    socket.on('message', (text) => this.#hear(JSON.parse(String(text))));
  }

  async #until(isSo: () => boolean): Promise<void> {
    while (!isSo()) {
      await new Promise<void>((resolve) => {
        this.#onNews = resolve;
      });
    }
  }

  #hear(news: News): void {
    if (news.kind === 'thrown' && !news.duel) throw new Error('A throw was refused.');
    if (news.kind === 'thrown') this.#stored = news.number;
    if ('duel' in news && news.duel) this.#learn(news.duel);
  }

  #learn(duel: Duel): void {
    this.#rounds = Math.max(this.#rounds, duel.rounds);
    this.#onNews();
  }

  #send(method: string, path: string, body: object): Promise<string> {
    const headers = { Authorization: `Bearer ${this.#key}`, 'Content-Type': 'application/json' };
    return new Promise((resolve, reject) => {
      const sent = request(this.#url + API_PATH + path, { method, headers, agent: this.#agent }, (response) => {
        let text = '';
        response.on('data', (chunk) => {
          text += chunk;
        });
        response.on('end', () => (response.statusCode === 200 ? resolve(text) : reject(new Error(text))));
      });
      sent.on('error', reject).end(JSON.stringify(body));
    });
  }
}
