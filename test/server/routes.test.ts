import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { SAVE_BYTES } from '../../src/lawn/game.ts';
import { openStore } from '../../src/node/store/store.ts';
import { storeOver } from '../../src/web/store/calls.ts';
import { sendOverHttp } from '../../src/web/store/http.ts';
import { game } from '../store/samples.ts';
import { serveStore } from '../store/stores.ts';
import { scratch } from '../support/scratch.ts';

let home: string;
let server: { url: string; port: number };

beforeEach(async () => {
  const folder = scratch();
  home = join(folder, 'home');
  const page = join(folder, 'page');
  mkdirSync(join(page, 'assets'), { recursive: true });
  writeFileSync(join(page, 'index.html'), '<meta name="rpz-store" content="browser" /><link rel="manifest" href="m">');
  for (const file of ['assets/a-1.js', 'sw.js', '../beside.txt']) writeFileSync(join(page, file), `// ${file}`);
  server = await serveStore(openStore(home), page);
});

/** By hand, since fetch would tidy the path and set some of the headers itself. */
async function ask(path: string, headers = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const response = await new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port: server.port, path, method, headers }, resolve).on('error', reject).end(body);
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

async function call(operation: string, args: unknown, headers = {}) {
  const text = typeof args === 'string' ? args : JSON.stringify(args);
  const { status, body } = await ask(`/api/v1/${operation}`, { 'Content-Type': 'application/json', ...headers }, text);
  return { status, ...JSON.parse(body) };
}

test('the page declares the server as its store, has no manifest, and comes with a policy', async () => {
  const { body, headers } = await ask('/');
  expect(String(body)).toBe('<meta name="rpz-store" content="server" />');
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'$/),
  });
});

test('an asset is cached for good, and compressed for those who ask', async () => {
  const { body, headers } = await ask('/assets/a-1.js', { 'Accept-Encoding': 'gzip, br' });
  expect(String(gunzipSync(body))).toBe('// assets/a-1.js');
  expect(headers['cache-control']).toContain('immutable');
  expect(String((await ask('/assets/a-1.js', { 'Accept-Encoding': 'gzip;q=0' })).body)).toBe('// assets/a-1.js');
});

test.each(['/sw.js', '/assets', '/../beside.txt', '/assets/..%2f..%2fbeside.txt', '/api/v1/listPlayers'])(
  'GET %s finds nothing',
  async (path) => expect((await ask(path)).status).toBe(404),
);

test('other origins and Host names are refused, and change nothing', async () => {
  const foreign = [{ Origin: 'https://example.org' }, { Origin: 'null' }, { Origin: 'http://127.0.0.1:1' }];
  for (const headers of [...foreign, { Host: 'example.org' }, { Host: `127.0.0.1.example.org:${server.port}` }]) {
    expect(await call('putLevel', ['x', 'y'], headers)).toMatchObject({ status: 403, error: { code: 'refused' } });
    expect((await ask('/', headers)).status).toBe(403);
  }
  const own = { Host: `localhost:${server.port}`, Origin: `http://localhost:${server.port}` };
  expect(await call('listLevels', [], own)).toEqual({ status: 200, ok: true, value: [] });
});

test.each([
  ['putGame', '[{', 400, 'JSON'],
  ['putGame', {}, 400, 'Array'],
  ['putGame', [game({ played: -1 })], 400, '0.played'],
  ['putGame', [game(), 'one more'], 400, 'Argument 1'],
  ['putLevel', ['', 'xml'], 400, 'Argument 0'],
  ['removePlayer', [null], 400, 'Argument 0'],
  ['constructor', [], 404, 'no such route'],
])('%s %j is refused', async (operation, args, status, cause) => {
  expect(await call(operation, args)).toMatchObject({ status, error: { message: expect.stringContaining(cause) } });
});

test('a request must be JSON, and of a size that a save could have', async () => {
  expect((await call('listLevels', [], { 'Content-Type': 'text/plain' })).status).toBe(415);
  expect((await call('putSave', [null, 'big', '"'.repeat(SAVE_BYTES)])).status).toBe(200);
  expect((await call('putSave', [null, 'big', 'x'.repeat(SAVE_BYTES + 1)])).status).toBe(400);
  expect((await call('putSave', '', { 'Content-Length': 3 * SAVE_BYTES })).status).toBe(413);
});

test.each([
  ['opened lists', '['.repeat(2_000_000)],
  ['empty objects', `[${'{},'.repeat(1_000_000)}0]`],
])('a body of millions of %s is refused unparsed', async (_, body) => {
  expect(await call('putGame', body)).toMatchObject({
    status: 413,
    error: { message: expect.stringMatching(/values/) },
  });
});

test('signs inside a text are not values', async () => {
  expect((await call('putLevel', ['commas', `\\"${'[,'.repeat(1_000_000)}`])).status).toBe(200);
});

test('a body may come in chunks, up to the same limit', async () => {
  const chunked = { 'Transfer-Encoding': 'chunked' };
  expect((await call('putLevel', ['Città', 'xml'], chunked)).status).toBe(200);
  expect((await call('listLevels', [], chunked)).value).toEqual(['Città']);
  expect((await call('listLevels', ' '.repeat(2 * SAVE_BYTES + 1_001), chunked)).status).toBe(413);
});

test("the store's problems reach the page as they are", async () => {
  mkdirSync(home);
  const file = join(home, 'rpz.sqlite');
  writeFileSync(file, 'This is no database, and it is long enough for SQLite to say so.');
  const store = storeOver(sendOverHttp(server.url));
  await expect(store.putGame(game())).rejects.toMatchObject({ problem: { code: 'damaged-store', file } });
});

test.each([
  ['says nothing', () => {}],
  ['is some other program', (_, response) => response.end('<html>')],
])('a server that %s counts as away', async (_, answer) => {
  const { timeout } = AbortSignal;
  const hurried = vi.spyOn(AbortSignal, 'timeout').mockImplementation((patience) => timeout(patience / 20));
  onTestFinished(() => hurried.mockRestore());
  const other = createServer(answer);
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => other.close().closeAllConnections());
  const store = storeOver(sendOverHttp(`http://127.0.0.1:${other.address().port}/`));
  await expect(store.listPlayers()).rejects.toMatchObject({ problem: { fault: 'unreachable' } });
});
