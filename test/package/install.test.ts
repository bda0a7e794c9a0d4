// The package as strangers get it. These tests need the npm registry: `npm run test:package` runs them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { examplesIn } from '../support/docs.ts';
import { jsonLines } from '../support/lines.ts';

const INSTALL_MILLISECONDS = 900_000;
const root = mkdtempSync(join(tmpdir(), 'rpz package '));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const env = { ...process.env, RPZ_HOME: join(root, 'home'), LC_ALL: 'C.UTF-8' };
const exec = (program, args, cwd, input) =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe', timeout: INSTALL_MILLISECONDS });
const npm = (args, cwd, input) => exec(process.execPath, [process.env.npm_execpath, ...args], cwd, input);

function tarball() {
  npm(['pack', '--pack-destination', root], '.');
  return join(
    root,
    readdirSync(root).find((file) => file.endsWith('.tgz')),
  );
}

/** A repository of the working tree as it is, committed or not. */
function gitUrl() {
  const repository = join(root, 'repository');
  cpSync('.', repository, {
    recursive: true,
    filter: (path) => !['.git', 'node_modules', 'dist', '.cache'].includes(basename(path)),
  });
  const git = (...args) =>
    exec('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], repository);
  git('init');
  git('add', '.');
  git('commit', '--message', 'Test');
  return `git+${pathToFileURL(repository)}`;
}

describe.each([tarball, gitUrl].map((source) => [source.name, source]))('installed from a %s', (name, source) => {
  const project = join(root, `from ${name}`);
  const installed = join(project, 'node_modules', 'rock-paper-zombies');
  const rpz = (args, lines = []) =>
    jsonLines(npm(['exec', '--no', '--', 'rpz', ...args, '--json'], project, lines.join('\n')));

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    npm(['install', '--no-audit', '--no-fund', '--prefer-offline', source()], project);
  }, INSTALL_MILLISECONDS);

  test('a match is played and recorded', () => {
    expect(rpz(['rps', '--name', name], Array(99).fill('rock')).at(-1).state.seal).toBeNull();
    expect(rpz(['leaderboard', '--search', name])[0]).toMatchObject([{ name, played: 1 }]);
  });

  test("the solver's workers find a win, and playing it wins", () => {
    const [{ moves }] = rpz(['lawn', 'solve', 'level', '--seed', '1']);
    expect(rpz(['lawn', '--seed', '1'], moves).at(-1).state.status).toBe('won');
  });

  test('the arena ranks a shipped example bot', () => {
    const folder = join(installed, 'examples', 'bots');
    const bot = join(
      folder,
      readdirSync(folder).find((file) => file.endsWith('.js')),
    );
    const [{ bots }] = rpz([
      'rps',
      'arena',
      'mindreader',
      'rookie',
      bot,
      '--matches',
      '2',
      '--throws',
      '300',
      '--seed',
      '1',
    ]);
    expect(bots).toMatchObject([{ name: 'mindreader', forfeits: 0 }, { forfeits: 0 }, { forfeits: 0 }]);
  });

  test('rpz web serves the page and its scripts', async () => {
    const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const server = spawn(process.execPath, [join(installed, bin.rpz), 'web', '--port', '0', '--no-open'], { env });
    onTestFinished(() => void server.kill());
    const [address] = /http:\/\/127[\d.:]+/.exec(await once(server.stdout, 'data'));
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(address)).text());
    expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
  });

  test("the page is a minified build, whatever the builder's NODE_ENV", () => {
    const worker = readFileSync(join(installed, 'dist/web/sw.js'), 'utf8');
    expect(worker.split('\n').length).toBeLessThan(10);
    expect(worker.includes('Precaching is responding'), "Workbox's development log").toBe(false);
  });

  test("the library's documented examples compile strictly, and print what the docs say", () => {
    const examples = examplesIn('docs/library.md');
    const programs = examples.filter(({ language }) => language === 'ts');
    for (const { file, code } of programs) writeFileSync(join(project, file), code);
    const compiler = resolve('node_modules/typescript/bin/tsc');
    exec(
      process.execPath,
      [compiler, '--strict', '--module', 'nodenext', ...programs.map(({ file }) => file)],
      project,
    );

    expect(programs).toHaveLength(3);
    for (const program of programs) {
      const printed = exec(process.execPath, [program.file.replace(/ts$/, 'js')], project);
      expect(printed).toBe(examples[examples.indexOf(program) + 1].code);
    }
  });
});
