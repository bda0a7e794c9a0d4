import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { serve } from '../../src/server/serve.ts';
import { serveStore } from '../store/stores.ts';
import { realComputer } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

describe('rpz web', () => {
  test("prints its address, serves the terminal's levels there, and stops on Ctrl-C", async () => {
    const { rpz, start } = realComputer();
    rpz(['lawn', 'level', 'new', '--name', 'Picnic', '--waves', '3']);
    const child = start(['web', '--port', '0', '--no-open', '--lang', 'it']);
    const [, url] = /è su (http:\/\/127\.0\.0\.1:\d+\/)/.exec(await once(child.stdout, 'data'));
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(`${url}api/v1/listLevels`, { method: 'POST', headers, body: '[]' });
    expect(await response.json()).toEqual({ ok: true, value: ['Picnic'] });
    child.kill('SIGINT');
    const [status, signal] = await once(child, 'exit');
    // Windows has no signals: there the process is simply ended.
    expect(status ?? signal).toBe(process.platform === 'win32' ? 'SIGINT' : 130);
  });

  test.skipIf(process.platform === 'win32').each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('after %s, a copy of rpz.sqlite alone holds everything', async (signal, status) => {
    const [pc, other] = [realComputer(), realComputer()];
    const child = pc.start(['web', '--port', '0', '--no-open', '--json']);
    const { url } = JSON.parse(await once(child.stdout, 'data'));
    const body = JSON.stringify([
      { kind: 'rps', id: 'm', player: 'Ada', won: true, mode: 'extra', opponent: 'rookie' },
    ]);
    await fetch(`${url}api/v1/recordResult`, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([status, null]);
    mkdirSync(other.home);
    copyFileSync(join(pc.home, 'rpz.sqlite'), join(other.home, 'rpz.sqlite'));
    expect(other.json(['leaderboard'])).toMatchObject([[{ name: 'Ada', won: 1 }]]);
  });

  test('says that a port which was asked for is taken', async () => {
    const { port } = await serveStore(openStore(scratch()));
    const { status, stdout, stderr } = realComputer().rpz(['web', '--port', `${port}`, '--no-open', '--json']);
    expect(status).toBe(1);
    expect(stderr).toContain(`Port ${port} is taken`);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, error: { code: 'port-taken', port } });
  });

  test('moves on from a taken port to the next that it may use', async () => {
    const { port } = await serveStore(openStore(scratch()));
    const second = (await serve(openStore(scratch()), scratch(), [port, 0])).value;
    onTestFinished(second.close);
    expect(second.port).not.toBe(port);
    expect((await fetch(second.url)).status).toBe(404);
  });

  test.each([
    [['--port', '65536'], '--port must be from 0'],
    [['--port', 'x'], '--port must be a whole number'],
    [['--export', ''], 'needs a value'],
    [['--export', 'site', '--site', 'example.org'], 'not "example.org"'],
    [['--export', 'site', '--port', '1'], "can't be used together"],
  ])('refuses %j', (args, cause) => {
    const { rpz, folder } = realComputer();
    expect(rpz(['web', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('rpz web --export', () => {
  test('writes a site, and a second export replaces only what the first wrote', () => {
    const { json, folder, write } = realComputer();
    const site = join(folder, 'new', 'site');
    expect(json(['web', '--export', 'new/site'])).toMatchObject([{ folder: expect.stringMatching(/site$/) }]);
    expect(readFileSync(join(site, 'index.html'), 'utf8')).toContain('<meta name="rpz-store" content="browser"');

    const list = JSON.parse(readFileSync(join(site, 'rpz-site.json'), 'utf8'));
    write('new/site/rpz-site.json', JSON.stringify({ ...list, files: ['assets/old.js', '../outside.txt'] }));
    const planted = ['new/site/assets/old.js', 'new/site/CNAME', 'new/outside.txt'].map((file) => write(file, ''));
    expect(json(['web', '--export', site])).toMatchObject([{ files: list.files.length }]);
    expect(planted.map((file) => existsSync(join(folder, file)))).toEqual([false, true, true]);
  });

  test("gives link previews a picture, by its whole address if the site's is known", () => {
    const { rpz, folder } = realComputer();
    const pictureAfter = (...flags) => {
      rpz(['web', '--export', 'site', ...flags]);
      return /"og:image" content="(.*?)"/.exec(readFileSync(join(folder, 'site/index.html'), 'utf8'))[1];
    };
    expect(existsSync(join(folder, 'site', pictureAfter()))).toBe(true);
    expect(pictureAfter('--site', 'https://example.org/a&"b#/levels')).toBe(
      'https://example.org/a&amp;%22b/preview.png',
    );
  });

  test.each(['index.html', '.hidden', 'rpz-site.json'])("leaves alone a folder with somebody's %s", (file) => {
    const { rpz, folder } = realComputer();
    const site = join(folder, 'site');
    mkdirSync(site);
    writeFileSync(join(site, file), 'mine');
    expect(rpz(['web', '--export', 'site'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('other files'),
    });
    expect(readdirSync(site).map((name) => readFileSync(join(site, name), 'utf8'))).toEqual(['mine']);
  });
});
