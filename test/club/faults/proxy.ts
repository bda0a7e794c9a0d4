// A round-robin proxy on loopback that misbehaves as networks and impatient clients do.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const HOST = '127.0.0.1';
/** A late copy is sent after up to this many other requests. */
const LATEST = 200;

/** Of the requests that change something, some go to both servers at once, some again later, and some lose their answer. */
export async function startProxy(ports, random) {
  const counts = { simultaneous: 0, late: 0, unanswered: 0 };
  const lateCopies = Array.from({ length: LATEST }, () => []);
  const sockets = new Set();
  let turn = 0;
  const nextPort = () => ports[turn++ % ports.length];

  async function forward({ method, url: path, headers }, body) {
    const sent = request({ host: HOST, port: nextPort(), method, path, headers, agent: false }).end(body);
    try {
      const [response] = await once(
        sent.on('error', () => {}),
        'response',
      );
      return { status: response.statusCode, body: await buffer(response) };
    } catch {
      return { status: 502, body: 'Bad Gateway' };
    }
  }

  const server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming).catch(() => undefined);
    const send = () => forward(incoming, body);
    for (const sendLate of lateCopies.shift()) void sendLate();
    lateCopies.push([]);

    const fault = incoming.method === 'GET' ? undefined : Object.keys(counts)[random.below(10)];
    if (fault) counts[fault]++;
    if (fault === 'late') lateCopies[random.below(LATEST)].push(send);
    if (fault === 'simultaneous') void send();
    const answer = await send();
    if (fault === 'unanswered') outgoing.destroy();
    else outgoing.writeHead(answer.status).end(answer.body);
  });

  server.on('upgrade', ({ url, headers }, socket) => {
    const onward = connect(nextPort(), HOST);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ]) {
      sockets.add(from);
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });

  await once(server.listen(0, HOST), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://${HOST}:${server.address().port}/`, counts };
}
