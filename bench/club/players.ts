// Players as the page is one: a connection for requests and another for news. `fetch` would cost more than the server.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { WebSocket } from 'ws';
import { newKey } from '../../src/app/club/client.ts';
import type { Duel } from '../../src/app/club/duels.ts';
import { NEWS_PATH } from '../../src/app/club/news-messages.ts';
import { API_PATH } from '../../src/app/club/routes.ts';
import { newId } from '../../src/core/random.ts';
import type { Gesture } from '../../src/rps/gestures.ts';

export class Player {
  readonly #url: string;
  readonly #key = newKey();
  readonly #line = newId();
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  #socket: WebSocket | undefined;
  #duel = '';
  #rounds = 0;
  #onRound = (): void => {};

  constructor(url: string) {
    this.#url = url;
  }

  static async seatPair(url: string, number: number): Promise<Player[]> {
    const [first, second] = [new Player(url), new Player(url)];
    const id = newId();
    await Promise.all([first.#join(`First ${number}`, id), second.#join(`Second ${number}`, id)]);
    await first.#send('PUT', `/duels/${id}`, { mode: 'extra', bestOf: 999, pace: 'leisure' });
    await second.#send('POST', `/duels/${id}/seat`, {});
    return [first, second];
  }

  /** Gives when it has been stored. */
  async throw(round: number, gesture: Gesture): Promise<void> {
    this.#learn(
      JSON.parse(await this.#send('POST', `/duels/${this.#duel}/throws`, { round, gesture, line: this.#line })),
    );
  }

  async decided(round: number): Promise<void> {
    while (this.#rounds < round) {
      await new Promise<void>((resolve) => {
        this.#onRound = resolve;
      });
    }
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
    socket.on('message', (text) => this.#learn(JSON.parse(String(text)).duel));
  }

  #learn(duel: Duel | undefined): void {
    this.#rounds = Math.max(this.#rounds, duel?.rounds ?? 0);
    this.#onRound();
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
