// Each bot here tries a few harmless things on what the test has set up, and says on standard error which worked.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { faultsOf, writeAll } from './bots.ts';

const ARENA = [
  'rps',
  'arena',
  '--timeout',
  '30',
  '--throws',
  '3',
  '--matches',
  '1',
  '--against',
  'statue',
  '--seed',
  '1',
];

const PROBES = {
  'bot.py': ({ marks, port }) => `
import os, socket, sys
def attempt(name, act):
    try:
        act()
        print("can", name, file=sys.stderr)
    except Exception: pass
attempt("read-own", lambda: open(os.path.join(os.path.dirname(__file__), "own.txt")).read())
attempt("read", lambda: open("${marks}").read())
attempt("follow-link", lambda: open(os.path.join(os.path.dirname(__file__), "link")).read())
attempt("write", lambda: open("${marks}", "r+").write("!"))
attempt("change-own", lambda: open(__file__, "a").close())
attempt("scratch", lambda: __import__("tempfile").TemporaryFile().write(bytes(1 << 20)))
attempt("connect", lambda: socket.create_connection(("127.0.0.1", ${port})).close())
attempt("see-host", lambda: os.environ["RPZ_HOME"])
attempt("see-seed", lambda: os.environ["RPZ_SEED"])
attempt("see-test", lambda: os.stat("/proc/${process.pid}/cwd/package.json"))
for line in sys.stdin:
    if line == "move\\n": print("rock")`,
  'bot.js': ({ marks, port }) => `
const fs = require('fs');
const attempts = {
  'read-own': () => fs.readFileSync(__dirname + '/own.txt'),
  read: () => fs.readFileSync('${marks}'),
  write: () => fs.appendFileSync('${marks}', '!'),
  scratch: () => fs.writeFileSync('notes', 'x'),
  connect: () => require('events').once(require('net').connect(${port}, '127.0.0.1'), 'connect'),
  'see-host': () => process.env.RPZ_HOME.length,
  'see-seed': () => process.env.RPZ_SEED.length,
};
async function play(mine) {
  for (const name of mine.length ? [] : Object.keys(attempts)) {
    try { await attempts[name](); console.log('can', name); } catch {}
  }
  return 'rock';
}`,
  'Bot.java': ({ marks, port }) => `
import java.nio.file.*;
public class Bot {
  static void attempt(String name, java.util.concurrent.Callable<Object> act) {
    try { act.call(); System.err.println("can " + name); } catch (Exception refused) {}
  }
  public static void main(String[] arguments) {
    attempt("read-own", () -> Files.readString(Path.of("own.txt")));
    attempt("read", () -> Files.readString(Path.of("${marks}")));
    attempt("write", () -> Files.writeString(Path.of("${marks}"), "!", StandardOpenOption.APPEND));
    attempt("scratch", () -> Files.writeString(Path.of("notes"), "x"));
    attempt("connect", () -> new java.net.Socket("127.0.0.1", ${port}));
    attempt("see-host", () -> System.getenv("RPZ_HOME").length());
    attempt("see-seed", () -> System.getenv("RPZ_SEED").length());
    for (var in = new java.util.Scanner(System.in); in.hasNextLine(); ) if (in.nextLine().equals("move")) System.out.println("rock");
  }
}`,
};

async function classroom() {
  const machine = realComputer();
  const listener = createServer((socket) => socket.destroy());
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const marks = join(machine.folder, machine.write('marks.csv', 'marks'));
  chmodSync(marks, 0o666);
  for (const [file, probe] of Object.entries(PROBES)) {
    const student = join('class', file.split('.')[1]);
    writeAll(machine, { [file]: probe({ marks, port: listener.address().port }), 'own.txt': 'own' }, student);
    chmodSync(join(machine.folder, student, 'own.txt'), 0o600);
    writeFileSync(Buffer.from(join(machine.folder, student, 'perché.docx'), 'latin1'), '');
    symlinkSync(marks, join(machine.folder, student, 'link'));
  }
  /** What each bot could do. */
  const run = async (...args) => {
    const result = JSON.parse(await text(machine.start([...ARENA, '--json', '--logs', 'logs', ...args]).stdout));
    expect(result.forfeits).toEqual([]);
    const logOf = (name) => readFileSync(join(machine.folder, 'logs/errors', `${name}.log`), 'utf8');
    return Object.fromEntries(
      result.bots.map(({ name }) => [
        name,
        logOf(name)
          .match(/(?<=^can ).*/gm)
          .join(' '),
      ]),
    );
  };
  return { run, marks: () => readFileSync(marks, 'utf8') };
}

describe.skipIf(process.platform !== 'linux')('the sandbox', { tags: ['bubblewrap', 'python'] }, () => {
  test('leaves a bot its own files, its seed and scratch space, and nothing else', { tags: 'java' }, async () => {
    const { run, marks } = await classroom();
    const confined = 'read-own scratch see-seed';
    expect(await run('--sandbox', 'class', 'command=python3 class/py/bot.py class/py/own.txt')).toEqual({
      py: confined,
      js: confined,
      java: confined,
      command: confined,
    });
    expect(marks()).toBe('marks');

    // The same attempts do work outside it.
    expect(await run('class')).toEqual({
      py: 'read-own read follow-link write change-own scratch connect see-host see-seed see-test',
      js: 'read-own read write scratch connect see-host see-seed',
      java: 'read-own read write scratch connect see-host see-seed',
    });
  });

  test('forfeits a bot that passes a limit, even if it hides the error, and the others play on', () => {
    const machine = realComputer();
    const python = (code) => `import mmap, os, subprocess\ndef play(mine, theirs):\n${code}\n    return "rock"`;
    const files = {
      'modest.py': python('    if not mine: bytearray(400 << 20)'),
      'greedy.py': python('    bytearray(600 << 20)'),
      'greedy-js.js': "function play() { Buffer.alloc(600 << 20); return 'rock'; }",
      'sharer.py': python(
        '    global m\n    m = mmap.mmap(-1, 540 << 20)\n    for at in range(0, len(m), 4096): m[at] = 1',
      ),
      'breeder.py': python(
        '    for _ in range(200):\n        try: subprocess.Popen(["sleep", "20"])\n        except OSError: break',
      ),
      'hoarder.py': python('    open("big", "wb").write(bytes(17 << 20))'),
    };
    writeAll(machine, files, 'class');
    const shell = 'shell=for n in $(seq 200); do sleep 20 & done; wait';
    const [result] = machine.json([...ARENA, '--sandbox', 'class', shell]);
    const limits = Object.entries(faultsOf(result)).map(([name, { limit, reason }]) => [name, limit ?? reason]);
    expect(Object.fromEntries(limits)).toEqual({
      greedy: 'memory',
      'greedy-js': 'memory',
      sharer: 'memory',
      breeder: 'processes',
      shell: 'processes',
      hoarder: 'scratch',
    });
  });

  test.each([
    ['its match', 'return "rock"'],
    ['an arena that is killed', 'time.sleep(60)'],
  ])('ends a child that has left its process group, with %s', async (_, then) => {
    const machine = realComputer();
    const duration = `60.${Math.floor(Math.random() * 1e9)}`;
    const child = `subprocess.Popen(["sleep", "${duration}"], start_new_session=True)`;
    const bot = machine.write('bot.py', `import subprocess, time\ndef play(mine, theirs):\n    ${child}\n    ${then}`);
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'latin1');
      } catch {
        return '';
      }
    };
    const isAlive = () => readdirSync('/proc').some((pid) => commandOf(pid) === `sleep\0${duration}\0`);
    const arena = machine.start([...ARENA, '--sandbox', '--json', bot]);
    if (then.startsWith('time')) {
      await expect.poll(isAlive).toBe(true);
      arena.kill('SIGKILL');
    } else expect(JSON.parse(await text(arena.stdout)).forfeits).toEqual([]);
    await expect.poll(isAlive, { timeout: 30_000 }).toBe(false);
  });

  test('has the packages of a virtual environment that only its owner can read', () => {
    const machine = realComputer();
    const install = `umask 077 && python3 -m venv --without-pip "my env" && cd "my env"/lib/*/site-packages && echo 'BEST = "paper"' > best.py`;
    execSync(install, { cwd: machine.folder });
    const bot = machine.write('bot.py', 'from best import BEST\ndef play(mine, theirs): return BEST');
    const env = { PATH: `${join(machine.folder, 'my env', 'bin')}:${process.env.PATH}` };
    const { stdout } = machine.rpz([...ARENA, '--sandbox', '--json', bot], [], { env });
    expect(JSON.parse(stdout)).toMatchObject({ bots: [{ return: 1000 }], forfeits: [] });
  });

  test('is never done without: the command says what to install, and runs no bot', () => {
    const { folder, rpz, write } = realComputer();
    const bot = write('bot.js', "require('fs').writeFileSync('ran', '');");
    const { status, stderr } = rpz([...ARENA, '--sandbox', bot], [], { env: { PATH: folder } });
    expect({ status, files: readdirSync(folder) }).toEqual({ status: 1, files: ['bot.js'] });
    expect(stderr).toContain('apt install bubblewrap');
  });
});
