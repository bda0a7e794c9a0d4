import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { SIZES } from '../../app/club/limits.ts';
import { BEAT_SECONDS, NEWS_PATH } from '../../app/club/news-messages.ts';
import type { Club } from '../club.ts';
import type { Newsroom } from '../newsroom.ts';
import { Attendant, send } from './attendant.ts';

/** Sockets that have not said whose they are, from one address. */
const MOST_UNKNOWN = 500;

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
      new Attendant(socket, address, club, newsroom, countUnknown(unknown, address)).attend();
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
