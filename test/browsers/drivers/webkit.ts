// WebKitGTK's MiniBrowser on a virtual screen, over plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../eventually.ts';
import type { Driver } from './driver.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body?) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function startWebDriver() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'rpz-webkit-'))];
  // The screen, the driver and the browser are one process group. It ends with its input, even if the tests are killed.
  const script = `xvfb-run -a -s '-screen 0 1600x1200x24' WebKitWebDriver --port=${port} & read _; trap '' TERM; kill 0; wait`;
  const child = spawn('sh', ['-c', script], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', LANGUAGE: 'en_GB' },
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.stdin.end();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  return { url: `http://127.0.0.1:${port}`, stop };
}

async function openSession(url) {
  await eventually(() => send('GET', `${url}/status`));
  const capabilities = { alwaysMatch: { timeouts: { script: 100_000 } } };
  return `${url}/session/${(await send('POST', `${url}/session`, { capabilities })).sessionId}`;
}

export async function launchWebKit(): Promise<Driver> {
  const { url, stop } = await startWebDriver();
  const session = await openSession(url).catch(async (error) => {
    await stop();
    throw error;
  });
  const post = (command, body = {}) => send('POST', `${session}/${command}`, body);
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (expression) => post('execute/sync', { script: `return ${expression}`, args: [] });
  return {
    load: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async resize({ width, height }) {
      const toolbar = await evaluate('outerHeight - innerHeight');
      await post('window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
