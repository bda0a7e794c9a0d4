import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { HostingProblem, Running } from '../../app/club/hosting.ts';
import { API_PATH } from '../../app/club/routes.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { safeHeaders } from '../../server/guards.ts';
import { listen } from '../../server/listen.ts';
import { pageRoutes } from '../../server/page.ts';
import type { Club, Handlers } from '../club.ts';
import type { Newsroom } from '../newsroom.ts';
import { addressOf } from './addresses.ts';
import { apiRoutes } from './api.ts';
import { serveNews } from './sockets.ts';

const TIMES = {
  headersTimeout: 15_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 5_000,
  // Longer than a live throw, and than a proxy keeps its own connections.
  keepAliveTimeout: 75_000,
};
/** Ends an answer that is not being read. It is longer than an upload may wait for its replay. */
const STALLED_MILLISECONDS = 120_000;
const BACKLOG = 4_096;
/** How long a stop waits for the requests that are under way. */
const PARTING_MILLISECONDS = 5_000;

/** A server that listens, and has nothing to answer with yet. */
export async function openPort(
  host: string,
  port: number,
): Promise<Result<{ server: Server; port: number }, HostingProblem>> {
  const server = createServer(TIMES).setTimeout(STALLED_MILLISECONDS);
  const got = await listen(server, { host, port, backlog: BACKLOG }).catch(() => fail({ code: 'bad-host', host }));
  return got.ok ? ok({ server, port: got.value }) : got;
}

interface Parts {
  readonly club: Club;
  readonly handlers: Handlers;
  readonly newsroom: Newsroom;
  readonly page: Hono | undefined;
  readonly proxies: number;
}

/** The built page, which keeps solo play in the browser as it does on a static host. */
export function clubPage(folder: string): Hono {
  return new Hono()
    .use(safeHeaders, (context, next) => {
      // Over plain HTTP a browser sends no Sec-Fetch headers, and reports this one as an error.
      if (!context.req.header('Sec-Fetch-Mode')) context.header('Cross-Origin-Opener-Policy', undefined);
      return next();
    })
    .route('/', pageRoutes(folder, 'club'));
}

export function answerOn(server: Server, { club, handlers, newsroom, page, proxies }: Parts): Running {
  const address = (request: IncomingMessage): string => addressOf(request, proxies);
  const rest = new Hono()
    .route('/', page ?? new Hono())
    .notFound((context) => context.json({ ok: false, error: { code: 'no-such-route' } }, 404));
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false })
    .route(`/${API_PATH}`, apiRoutes(club, handlers, address))
    .notFound((context) => rest.fetch(context.req.raw));
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const closeSockets = serveNews(server, club, newsroom, address);

  const connections = new Set<Socket>();
  server.on('connection', (socket) => connections.add(socket.on('close', () => connections.delete(socket))));
  const closeIdle = (): void => {
    server.closeIdleConnections();
    // A browser opens some ahead of need, and Node doesn't count those as idle.
    for (const socket of connections) if (socket.bytesRead === 0) socket.destroy();
  };

  return {
    async stop() {
      const closed = once(server.close(), 'close');
      closeSockets();
      const closingIdle = setInterval(closeIdle, 20);
      const lastCall = setTimeout(() => server.closeAllConnections(), PARTING_MILLISECONDS);
      await closed;
      clearInterval(closingIdle);
      clearTimeout(lastCall);
    },
  };
}
