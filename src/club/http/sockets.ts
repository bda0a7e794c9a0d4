import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { SIZES } from '../../app/club/limits.ts';
import { BEAT_SECONDS, GreetingSchema, NEWS_PATH, type News } from '../../app/club/news-messages.ts';
import { readJson } from '../../core/schemas.ts';
import type { Club } from '../club.ts';
import type { Listener, Newsroom } from '../newsroom.ts';
import { hashOfSecret, holderOf } from '../people/people.ts';

const GREETING_MILLISECONDS = 10_000;
/** Sockets that have not said whose they are, from one address. */
const MOST_UNKNOWN = 500;
/** Whoever reads so slowly is cut off, and asks for what they missed when they come back. */
const MOST_UNSENT_BYTES = 200_000;

/** Serves news over WebSockets, which don't count towards a browser's six connections. Gives what closes them all. */
export function serveNews(
  server: Server,
  club: Club,
  newsroom: Newsroom,
  addressOf: (request: IncomingMessage) => string,
): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: SIZES['request-bytes'] });
  const unknown = new Map<string, number>();
  const silent = new WeakSet<WebSocket>();

  server.on('upgrade', (request: IncomingMessage, connection: Duplex, head: Buffer) => {
    const address = addressOf(request);
    const refuse = (status: string): void =>
      void connection.on('error', () => {}).end(`HTTP/1.1 ${status}\r\n\r\n`, () => connection.destroy());
    if (request.url !== `/${NEWS_PATH}`) return refuse('404 Not Found');
    if ((unknown.get(address) ?? 0) >= MOST_UNKNOWN) return refuse('429 Too Many Requests');
    sockets.handleUpgrade(request, connection, head, (socket) => {
      socket.on('error', () => socket.terminate()).on('pong', () => silent.delete(socket));
      attend(socket, address, club, newsroom, countUnknown(unknown, address));
    });
  });

  const beating = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
      // A page can't see a ping.
      send(socket, { kind: 'beat' });
    }
  }, BEAT_SECONDS * 1000);

  return () => {
    clearInterval(beating);
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}

/** Counts one more, until what it gives is first called. */
function countUnknown(counts: Map<string, number>, address: string): () => void {
  let isCounted = true;
  counts.set(address, (counts.get(address) ?? 0) + 1);
  return () => {
    if (!isCounted) return;
    isCounted = false;
    const left = (counts.get(address) ?? 1) - 1;
    if (left > 0) counts.set(address, left);
    else counts.delete(address);
  };
}

function attend(
  socket: WebSocket,
  address: string,
  { database, rates }: Club,
  newsroom: Newsroom,
  onKnown: () => void,
): void {
  let listener: Listener | undefined;
  const unknownTooLong = setTimeout(() => socket.terminate(), GREETING_MILLISECONDS);
  const forget = (): void => {
    clearTimeout(unknownTooLong);
    onKnown();
    if (listener) newsroom.remove(listener);
  };
  const hangUp = (): void => {
    forget();
    socket.close();
  };

  async function greet(text: string): Promise<void> {
    await rates.spend('address-requests', address);
    const greeting = readJson(GreetingSchema, text);
    if (!greeting) return socket.terminate();
    const keyHash = hashOfSecret(greeting.key);
    const person = await holderOf(database.db, keyHash);
    if (!person) {
      send(socket, { kind: 'signed-out' });
      return socket.close();
    }
    await rates.spend('requests', person.id);
    if (socket.readyState !== socket.OPEN) return;

    forget();
    const others = newsroom.listenersOf(person.id);
    if (others.length >= SIZES.connections) others[0]?.hangUp();
    const topics = person.role === 'guest' ? [] : greeting.topics;
    listener = { person: person.id, keyHash, line: greeting.line, topics, send: (news) => send(socket, news), hangUp };
    newsroom.add(listener);
    send(socket, { kind: 'ready' });
  }

  // In turn, so that the last greeting's topics are the ones that stay.
  let greeted = Promise.resolve();
  socket.on('close', forget).on('message', (data) => {
    socket.pause();
    greeted = greeted
      .then(() => greet(String(data)))
      .then(
        () => socket.resume(),
        () => socket.terminate(),
      );
  });
}

function send(socket: WebSocket, news: News): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(news));
}
