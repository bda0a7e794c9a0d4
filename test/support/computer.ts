// The command run from its source inside the test's own process, which needs no build and takes milliseconds.
import { resolve } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { surveyLines } from '../../src/lawn/solver/census.ts';
import { solve } from '../../src/lawn/solver/solve.ts';
import { startOf } from '../../src/lawn/state.ts';
import { examineTactic } from '../../src/lawn/tactics/soundness.ts';
import { run } from '../../src/terminal/run.ts';
import { wireServices } from '../../src/wiring.ts';
import { asInput, jsonLines } from './lines.ts';
import { scratchUser } from './scratch.ts';
import { transcript } from './transcript.ts';

const PROJECT = resolve('.');

/** The real pool's workers exist only in a build. */
const solverPool = async () => ({
  solve: async (level, { seconds, startFrom }) => solve(startOf(level), { seconds, startFrom, stopAtFirstWin: true }),
  survey: async (level, seconds) => ({ survey: surveyLines(startOf(level), { seconds }), seconds: 0 }),
  examine: async (level, seconds) => examineTactic(level, { seconds }),
  close: async () => {},
});

function recorder(terminal = {}) {
  const output = new Writable({
    decodeStrings: false,
    write(chunk, _encoding, done) {
      output.text += chunk;
      done();
    },
  });
  return Object.assign(output, { text: '' }, terminal);
}

/** A computer of its own for one test. Any services given stand in for its own. */
export function computer(given = {}) {
  const user = scratchUser();
  let running = 0;

  async function launch(args, stdio, env) {
    running++;
    process.chdir(user.folder);
    const services = { ...wireServices(user.home, resolve(PROJECT, 'dist')), solverPool, ...given };
    try {
      return await run(args, services, { ...stdio, env: { ...user.env, ...env } });
    } finally {
      services.close();
      process.chdir(--running > 0 ? user.folder : PROJECT);
    }
  }

  /** Runs `rpz ARGS` with these lines piped in. */
  async function rpz(args, lines = [], { env } = {}) {
    const [stdout, stderr] = [recorder(), recorder()];
    const status = await launch(args, { stdin: Readable.from(Buffer.from(asInput(lines))), stdout, stderr }, env);
    return { status, stdout: stdout.text, stderr: stderr.text };
  }

  return {
    ...user,
    rpz,
    /** Every line that the command prints with `--json`, parsed. */
    json: async (args, lines = []) => jsonLines((await rpz([...args, '--json'], lines)).stdout),
    /** Runs `rpz ARGS` for a person who answers its questions. When it ends, the screen says `[exit STATUS]`. */
    sitDown(args = [], { columns = 80, rows = 40, env } = {}) {
      const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
      const screen = recorder({ isTTY: true, columns, rows });
      const stdio = { stdin: keyboard, stdout: screen, stderr: screen };
      const ended = launch(args, stdio, { TERM: 'xterm', ...env }).then((status) => screen.write(`[exit ${status}]`));
      const leave = async () => {
        keyboard.end();
        await ended;
      };
      onTestFinished(leave);
      return {
        ...transcript(
          () => stripVTControlCharacters(screen.text).replaceAll('\r', ''),
          (line) => keyboard.write(`${line}\r`),
        ),
        /** What was written, with its colours. */
        raw: () => screen.text,
        /** As Ctrl-D does. */
        leave,
      };
    },
  };
}

/** `map`, one after another: commands share the working folder and the store. */
export async function inTurn(items, command) {
  const results = [];
  for (const item of items) results.push(await command(item));
  return results;
}
