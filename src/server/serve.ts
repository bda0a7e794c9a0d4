import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import type { PortProblem, Serving } from '../app/hosting.ts';
import type { Store } from '../app/store.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { ownPageOnly, refuse, safeHeaders } from './guards.ts';
import { listen } from './listen.ts';
import { operationRoutes } from './operations.ts';
import { pageRoutes } from './page.ts';

const ADDRESS = '127.0.0.1';

/** Serves the built page and the store to this computer alone, on the first of the ports that is free. */
export async function serve(
  store: Store,
  pageFolder: string,
  ports: readonly [number, ...number[]],
): Promise<Result<Serving, PortProblem>> {
  const app = new Hono()
    .use(safeHeaders, ownPageOnly)
    .route('/api/v1', operationRoutes(store))
    .route('/', pageRoutes(pageFolder))
    .notFound((context) => refuse(context, 404, 'There is no such route'))
    .onError((error, context) => refuse(context, 500, error.message));
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  let code: PortProblem['code'] = 'port-taken';
  for (const wanted of ports) {
    const got = await listen(server, { host: ADDRESS, port: wanted });
    if (got.ok) return ok({ url: `http://${ADDRESS}:${got.value}/`, port: got.value, close: () => close(server) });
    code = got.error.code;
  }
  return fail({ code, port: ports[0] });
}

async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A write that is cut off here is sent again when the server is back.
  server.closeAllConnections();
  await closed;
}
