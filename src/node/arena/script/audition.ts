import fs from 'node:fs';
import { createRequire, isBuiltin, syncBuiltinESMExports } from 'node:module';
import { readSource } from './source.ts';
import { notify } from './wire.ts';

const MOST_HELD = 100_000;
const READERS = ['read', 'readSync', 'readFile', 'readFileSync', 'open', 'openSync', 'createReadStream'] as const;
const STANDARD_INPUT: readonly unknown[] = [0, '/dev/stdin', '/dev/fd/0'];
/** With these a bot may keep something outside its globals, where its other matches would find it. */
const SHARED_THINGS = /^(node:)?(fs|child_process|worker_threads|sqlite)\b/;

/** If the program ends without having read its input, tells the arena what it is instead. */
export function audition(path: string): void {
  const mayHavePlay = /\b(play|exports?)\b/.test(readSource(path));
  const output = mayHavePlay ? holdOutput() : undefined;
  let hasRead = false;
  whenInputIsRead(() => {
    hasRead = true;
    output?.release();
  });
  process.on('exit', (status) => {
    if (hasRead) return;
    fs.writeSync(2, output?.held() ?? '');
    if (status !== 0) return;
    if (mayHavePlay) notify({ style: isSolitary(path) ? 'solitary' : 'function' });
    else notify({ code: 'no-play', language: 'javascript' });
  });
}

function isSolitary(path: string, seen = new Set<string>()): boolean {
  if (seen.has(path)) return false;
  seen.add(path);
  const imported = [...readSource(path).matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"]+)/g)];
  return imported.some(([, name = '']) => {
    if (!name.startsWith('.')) return !isBuiltin(name) || SHARED_THINGS.test(name);
    try {
      return isSolitary(createRequire(path).resolve(name), seen);
    } catch {
      // It was only mentioned, as in a comment.
      return false;
    }
  });
}

/** Until the input is read, what is printed isn't known to be an answer. */
function holdOutput(): { held(): string; release(): void } {
  const { stdout } = process;
  let held: string | undefined = '';
  // It stays in place, since the bot may have taken it to call later.
  stdout.write = new Proxy(stdout.write, {
    apply(write, self, args) {
      if (held === undefined) return Reflect.apply(write, self, args);
      if (held.length < MOST_HELD) held += Buffer.from(args[0]).toString();
      if (typeof args.at(-1) === 'function') process.nextTick(args.at(-1));
      return true;
    },
  });
  return {
    held: () => held ?? '',
    release() {
      const text = held;
      held = undefined;
      if (text) stdout.write(text);
    },
  };
}

function whenInputIsRead(tell: () => void): void {
  for (const name of READERS) {
    fs[name] = new Proxy(fs[name], {
      apply(read, self, args) {
        if (STANDARD_INPUT.includes(args[0]) || args[1]?.fd === 0) tell();
        return Reflect.apply(read, self, args);
      },
    }) as never;
  }
  syncBuiltinESMExports();

  // Merely making the stream would change how the descriptor reads, so that is left to the bot.
  const { get: makeStream } = Object.getOwnPropertyDescriptor(process, 'stdin') ?? {};
  Object.defineProperty(process, 'stdin', {
    get() {
      const stream: NodeJS.ReadStream = makeStream?.call(process);
      Object.defineProperty(process, 'stdin', { value: stream });
      stream.read = (size) => {
        Reflect.deleteProperty(stream, 'read');
        tell();
        return stream.read(size);
      };
      return stream;
    },
  });
}
