import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { expect, onTestFinished } from 'vitest';
import { realComputer } from './cli.ts';

const SUB_PATH = '/games/rpz/';

/** The exported site on a host that only serves files, under a path. */
export async function hostSite() {
  const { rpz, folder } = realComputer();
  const site = join(folder, 'site');
  expect(rpz(['web', '--export', site]).status).toBe(0);
  const host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    const file = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || 'index.html' : 'elsewhere';
    const body = await readFile(join(site, file)).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': getMimeType(file) ?? '', 'Cache-Control': 'no-store' })
      .end(body);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void host.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${host.address().port}${SUB_PATH}`, site, stop };
}

/** Makes the site a new version, which shares none of its assets' addresses with the old. */
export function releaseAnother(site: string) {
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(site, file), change(readFileSync(join(site, file), 'utf8')));
  const assets = readdirSync(join(site, 'assets'), { recursive: true }).filter((path) => path.includes('.'));
  const rehashed = (path: string) => path.replace(/.{3}(?=\.\w+$)/, 'NEW');
  const renamed = (text: string) =>
    assets.map((path) => basename(path)).reduce((sofar, name) => sofar.replaceAll(name, rehashed(name)), text);
  for (const path of assets) {
    if (/\.(js|css)$/.test(path)) edit(`assets/${path}`, renamed);
    renameSync(join(site, 'assets', path), join(site, 'assets', rehashed(path)));
  }
  edit('index.html', (html) => renamed(html).replace('<html', '<html data-new'));
  edit('sw.js', (script) => renamed(script).replace(/(?="[0-9a-f]{32}","url":"index.html")"/, '"new'));
}
