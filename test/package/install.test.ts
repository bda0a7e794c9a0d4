// The package as strangers get it. These tests need the npm registry: `npm run test:package` runs them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { examplesIn } from '../support/docs.ts';
import { jsonLines } from '../support/lines.ts';

const INSTALL_MILLISECONDS = 900_000;
/** A guard against a large dependency. docs/performance.md has the size. */
const MOST_MEGABYTES = 45;
const root = mkdtempSync(join(tmpdir(), 'rpz package '));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Each project has a data folder of its own. */
const envFor = (cwd) => ({ ...process.env, RPZ_HOME: join(root, `home of ${basename(cwd)}`), LC_ALL: 'C.UTF-8' });
const exec = (program, args, cwd, input) =>
  execFileSync(program, args, {
    cwd,
    env: envFor(cwd),
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: INSTALL_MILLISECONDS,
  });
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

  /** Starts a server of the installed command, and gives its address. */
  async function serve(...args) {
    const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const server = spawn(process.execPath, [join(installed, bin.rpz), ...args, '--port', '0', '--json'], {
      env: envFor(project),
      cwd: project,
    });
    onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
    return JSON.parse(await once(server.stdout, 'data')).url;
  }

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

  test("a day's puzzle shows its solution, and playing that solves it", () => {
    const today = (player, lines) => rpz(['lawn', 'today', '--date', '2026-12-07', '--name', player], lines).at(-1);
    const { moves } = today('Quitter', ['giveup']);
    expect(today('Solver', moves).state).toMatchObject({ status: 'won', tactic: { outcome: 'solved' } });
  });

  test('the arena ranks a program, and function bots in both languages', () => {
    const examples = ['bots/counter.js', 'ladder/javascript/01-answer.js', 'ladder/python/01-answer.py'];
    const bots = examples.map((file) => join(installed, 'examples', file));
    const [report] = rpz(['rps', 'arena', ...bots, '--against', 'statue', '--matches', '2', '--throws', '100']);
    expect(report.forfeits).toEqual([]);
    expect(report.bots.map((bot) => bot.return > 900)).toEqual([true, true, true]);
  });

  test('a club serves its page, rates a duel and replays a game', async () => {
    const address = await serve('club', 'serve');
    expect(await (await fetch(address)).text()).toContain('<meta name="rpz-club"');
    for (const member of ['Ada', 'Bob']) rpz(['club', 'join', address, '--name', member]);

    const [{ link }] = rpz(['club', 'duel', '--name', 'Ada']);
    rpz(['club', 'duel', link, '--name', 'Bob'], ['resign']);
    const [[winner, loser]] = rpz(['club', 'ratings']);
    expect(winner).toMatchObject({ name: 'Ada', duels: 1 });
    expect(winner.rating).toBeGreaterThan(loser.rating);

    rpz(['lawn', 'campaign', '1', '--name', 'Ada'], ['place peashooter 0 2', 'finish']);
    rpz(['club', 'send', '--name', 'Ada']);
    expect(rpz(['club', 'board', '1'])[0]).toMatchObject([{ rank: 1, name: 'Ada', turns: 11 }]);
  });

  test('every part of the command finds the packages that it needs', () => {
    const scripts = readdirSync(join(installed, 'dist')).filter((file) => file.endsWith('.cjs'));
    const source = scripts.map((file) => readFileSync(join(installed, 'dist', file), 'utf8')).join('\n');
    const needed = [...source.matchAll(/= require\("([^.][^"]*)"\)/g)].map(([, name]) => name);
    const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    expect(needed).toContain('pg');
    expect(needed.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
  });

  test('it stays small', () => {
    const folder = join(project, 'node_modules');
    const entries = readdirSync(folder, { recursive: true }).map((path) => lstatSync(join(folder, path)));
    const megabytes = entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1e6;
    console.log(`Installed from a ${name}: ${megabytes.toFixed(1)} MB`);
    expect(megabytes).toBeLessThan(MOST_MEGABYTES);
  });

  test('rpz web serves the page and its scripts', async () => {
    const address = await serve('web', '--no-open');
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
