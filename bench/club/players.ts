// Players as the page is one: a connection for requests and another for news. `fetch` would cost more than the server.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { newKey } from '../../src/app/club/client.ts';
import type { Duel } from '../../src/app/club/duels.ts';
import { NEWS_PATH, type News } from '../../src/app/club/news-messages.ts';
import { API_PATH } from '../../src/app/club/routes.ts';
import { newId } from '../../src/core/ids.ts';
import type { Gesture } from '../../src/rps/gestures.ts';

export class Player {
  readonly #url: string;
  readonly #key = newKey();
  readonly #line = newId();
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  #socket: WebSocket | undefined;
  #duel = '';
  #rounds = 0;
  #answer: Extract<News, { kind: 'thrown' }> | undefined;
  #onNews = (): void => {};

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

  /** Gives when it has been stored. As in the page, one that the socket doesn't take is made again as a request. */
  async throw(round: number, gesture: Gesture): Promise<void> {
    const input = { id: this.#duel, round, gesture, line: this.#line };
    this.#socket?.send(JSON.stringify({ number: round, throw: input }));
    await this.#until(() => this.#answer?.number === round);
    this.#learn(this.#answer?.duel ?? JSON.parse(await this.#send('POST', `/duels/${input.id}/throws`, input)));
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
    socket.on('message', (data) => this.#hear(JSON.parse(String(data))));
  }

  async #until(isSo: () => boolean): Promise<void> {
    while (!isSo()) {
      await new Promise<void>((resolve) => {
        this.#onNews = resolve;
      });
    }
  }

  #hear(news: News): void {
    if (news.kind === 'thrown') this.#answer = news;
    if (news.kind === 'duel') this.#learn(news.duel);
    this.#onNews();
  }

  #learn(duel: Duel): void {
    this.#rounds = Math.max(this.#rounds, duel.rounds);
  }

  /** It is repeated while the club is busy. */
  async #send(method: string, path: string, body: object): Promise<string> {
    const options = { method, agent: this.#agent, headers: { Authorization: `Bearer ${this.#key}` } };
    const [response] = await once(request(this.#url + API_PATH + path, options).end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode === 503) return this.#send(method, path, body);
    if (response.statusCode !== 200) throw new Error(answer);
    return answer;
  }
}
