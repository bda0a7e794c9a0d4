import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { always, botThat } from './bots.ts';

const ARENA = ['rps', 'arena', '--throws', '10', '--matches', '2', '--timeout', '30'];
const atThirdMove = (code) => botThat(`if (moves < 3) console.log('paper'); else { ${code} }`);

describe('a bot forfeits with its reason, is started afresh, and the tournament goes on', () => {
  test.each([
    ["console.log('{}')", { code: 'not-a-gesture', text: '{}' }],
    ['console.log(3)', { code: 'not-a-gesture', text: '3' }],
    ["console.log('')", { code: 'not-a-gesture', text: '' }],
    ["console.log('spock')", { code: 'not-a-gesture', text: 'spock' }],
    ["console.log('rock\\npaper')", { code: 'out-of-turn', text: 'paper' }],
    ["console.log('rock\\n'.repeat(1e6))", { code: 'out-of-turn', text: 'rock' }],
    ["process.stdout.write('x'.repeat(5e7))", { code: 'line-too-long' }],
    ['process.exit(0)', { code: 'exited', status: 0 }],
    [
      "process.emitWarning('an error to come', 'DeprecationWarning'); console.error('bye'); setTimeout(process.exit)",
      { code: 'exited', lastWords: 'bye' },
    ],
    ["throw new TypeError('oops')", { code: 'exited', status: 1, lastWords: 'TypeError: oops' }],
  ])('%s', (code, fault) => {
    const { json, write } = realComputer();
    const bots = [write('bad.js', atThirdMove(code)), '--against', write('rock.js', always('rock'))];
    const [result] = json([...ARENA, ...bots]);
    expect(result.bots).toMatchObject([{ name: 'bad', return: -600, forfeits: 2 }]);
    expect(result.forfeits).toMatchObject([1, 2].map((match) => ({ bot: 'bad', match, throw: 3, ...fault })));
  });

  test.each(['', 'for (;;);', "process.stdout.write('rock')"])('no whole line in time: %j', (code) => {
    const { json, write } = realComputer();
    const [result] = json([
      ...ARENA,
      '--matches',
      '1',
      '--timeout',
      '1',
      write('slow.js', atThirdMove(code)),
      'random',
    ]);
    expect(result.forfeits).toMatchObject([{ bot: 'slow', code: 'timed-out', seconds: 1 }]);
  });

  for (const [language, file, source, words] of [
    ['java', 'Bad.java', 'class Bad { int x = ; }', /Bad\.java:1: error: /],
    ['python', 'bad.py', 'print(1 / 0)', /^ZeroDivisionError/],
  ]) {
    test(`${file} is told what its language said`, { tags: language }, () => {
      const { json, write } = realComputer();
      const [{ forfeits }] = json([...ARENA, '--matches', '1', write(file, source), 'random']);
      expect(forfeits[0].lastWords).toMatch(words);
    });
  }

  test('a command or an interpreter that is not there', () => {
    const { rpz, write } = realComputer();
    const bots = ['ghost=no-such-program-here', write('Lost.java', ''), '--against', 'random'];
    const { status, stdout } = rpz([...ARENA, ...bots], [], { env: { PATH: '' } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/ghost forfeited 2 matches: exited with status \d+: .*no-such-program-here/s);
    expect(stdout).toContain('Lost forfeited 2 matches: could not be started: is java installed?');
  });
});

test('letter case, spaces, a Windows line end and an answer in two pieces are forgiven', () => {
  const { json, write } = realComputer();
  const bot = botThat("process.stdout.write(' Pa'); setTimeout(() => process.stdout.write('per\\r\\n'), 2)");
  const [result] = json([...ARENA, write('loose.js', bot), '--against', write('rock.js', always('rock'))]);
  expect(result.bots).toMatchObject([{ return: 1000, forfeits: 0 }]);
});

test("a bot's words and name can't steer the terminal", () => {
  const { rpz, write } = realComputer();
  const { stdout } = rpz([...ARENA, `\x1b[31m=${write('bad.js', always('\\x1b[2J'))}`, 'random']);
  expect(stdout).toContain('\uFFFD[31m forfeited 2 matches: answered "\uFFFD[2J"');
  expect(stdout).not.toContain('\x1b');
});

test('a flood of error output is no forfeit, and its log stays small', () => {
  const { folder, json, write } = realComputer();
  const bot = write('noisy.js', botThat("process.stderr.write('x'.repeat(1e6), () => console.log('rock'))"));
  expect(json([...ARENA, bot, 'random', '--logs', 'logs'])[0].forfeits).toEqual([]);
  expect(statSync(join(folder, 'logs/errors/noisy.log')).size).toBeLessThan(400_000);
  expect(readFileSync(join(folder, 'logs/errors/noisy.log'), 'utf8')).toContain('[…]');
});

describe('no process is left behind', () => {
  /** A bot and its child, who both ignore every request to leave. Each holds a connection open while it lives. */
  async function stubbornFamily(write, onMove) {
    const lives = [];
    const server = createServer((socket) => lives.push(socket.on('error', () => {}).resume()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      for (const socket of lives) socket.destroy();
      server.close();
    });
    const live = `for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
      const line = require('node:net').connect(${server.address().port}, '127.0.0.1').on('close', () => process.exit());`;
    write('child.js', `${live} line.on('connect', () => process.send('up'));`);
    const bot = write(
      'parent.js',
      `${live} require('node:child_process').fork('child.js').on('message', () => { ${botThat(onMove)} });`,
    );
    const waitFor = (check) => vi.waitFor(check, { timeout: 30_000 });
    return {
      bot,
      born: () => waitFor(() => expect(lives).toHaveLength(2)),
      gone: () => waitFor(() => expect(lives.map((socket) => socket.closed)).toEqual([true, true])),
    };
  }

  // Windows can't find the children of a process that has ended, and has no signals to send.
  const onPosix = test.skipIf(process.platform === 'win32');

  const afterMatch = async (onMove) => {
    const { start, write } = realComputer();
    const { bot, gone } = await stubbornFamily(write, onMove);
    expect(await once(start([...ARENA, '--matches', '1', bot, 'random']), 'exit')).toEqual([0, null]);
    await gone();
  };
  test.each(["console.log('rock')", "console.log('nonsense')"])('after %s', afterMatch);
  onPosix('after a crash', () => afterMatch('process.exit(3)'));

  onPosix.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGKILL', null],
  ])('after %s', async (signal, status) => {
    const { start, write } = realComputer();
    const { bot, born, gone } = await stubbornFamily(write, '');
    const arena = start([...ARENA, `shelled="${process.execPath}" ${bot}`, 'random']);
    await born();
    arena.kill(signal);
    expect((await once(arena, 'exit'))[0]).toBe(status);
    await gone();
  });
});
