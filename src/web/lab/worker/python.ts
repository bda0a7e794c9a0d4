import { unzipSync } from 'fflate';
import type { loadPyodide, PyodideAPI } from 'pyodide';
import type { PyCallable, PySequence } from 'pyodide/ffi';
import functionBot from '../../../app/bots/function_bot.py?raw';
import { fileNameOf } from '../../../app/bots/kept-bots.ts';
import type { BotFault } from '../../../core/bot-faults.ts';
import inPage from './in_page.py?raw';
import { MOVE_SECONDS } from './messages.ts';
import type { Print, Runtime } from './runtime.ts';
import { importModule, withScriptUrl } from './scripts.ts';

const SIGINT = 2;
const BASE = 'archive://pyodide/';

/** `archive` is a zip of Pyodide's files. */
export async function startPython(archive: Uint8Array, print: Print): Promise<Runtime> {
  const pyodide = await unpack(archive);
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.writeFile('function_bot.py', functionBot);
  pyodide.FS.writeFile('in_page.py', inPage);
  const { rps_bot, lawn_bot } = pyodide.pyimport('in_page');
  const askInTime = withAlarm(pyodide);

  let current: PyCallable | undefined;
  const replace = (bot: PyCallable): PyCallable => {
    current?.destroy();
    current = bot;
    return bot;
  };
  return {
    rpsBot(bot, seed, gestures) {
      const move = replace(rps_bot(bot.source, fileNameOf(bot), seed, gestures.join(' ')));
      return async (last) => askInTime(() => move(last?.bot, last?.opponent));
    },
    lawnBot(bot, seed) {
      const move = replace(lawn_bot(bot.source, fileNameOf(bot), seed));
      return async (prompt) => askInTime(() => move(JSON.stringify(prompt)));
    },
  };
}

/** Pyodide expects to fetch its files, so `fetch` is made to answer from the archive. */
async function unpack(archive: Uint8Array): Promise<PyodideAPI> {
  const files = unzipSync(archive) as Record<string, Uint8Array<ArrayBuffer>>;
  const script = <Exports>(name: string): Promise<Exports> => withScriptUrl(files[name] ?? '', importModule<Exports>);
  const { fetch } = globalThis;
  Object.assign(globalThis, {
    // By this Pyodide would tell that the worker is no module, which it needn't be here and in Chrome can't be.
    importScripts: undefined,
    fetch: async (url: URL | string) =>
      new Response(files[String(url).slice(BASE.length)], { headers: { 'Content-Type': 'application/wasm' } }),
  });
  const [loader, emscripten] = await Promise.all([
    script<{ loadPyodide: typeof loadPyodide }>('pyodide.mjs'),
    script<{ default: never }>('pyodide.asm.mjs'),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: BASE,
    createPyodideModule: emscripten.default,
    // The same seed must give the same match, also for a bot that goes through a set.
    env: { PYTHONUNBUFFERED: '1', PYTHONHASHSEED: '0' },
  });
  globalThis.fetch = fetch;
  return pyodide;
}

/** Interrupts a move that takes too long, which tells its line and spares Python a restart. */
function withAlarm(pyodide: PyodideAPI): (move: () => string | PySequence) => string | BotFault {
  let deadline = Infinity;
  let hasRung = false;
  // Python polls this as it runs. It is meant to be memory that another thread writes, which a static host can't allow.
  const signals = {
    get 0(): number {
      if (hasRung || performance.now() < deadline) return 0;
      hasRung = true;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  return (move) => {
    [deadline, hasRung] = [performance.now() + MOVE_SECONDS * 1000, false];
    const answer = move();
    deadline = Infinity;
    const given: string | BotFault = typeof answer === 'string' ? answer : JSON.parse(answer.at(0));
    if (typeof answer !== 'string') answer.destroy();
    if (!hasRung) return given;
    return { ...(typeof given === 'object' && given), code: 'timed-out', seconds: MOVE_SECONDS };
  };
}
