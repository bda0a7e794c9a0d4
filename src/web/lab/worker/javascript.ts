import { type Program, parse } from 'acorn';
import { fileNameOf, type KeptBot } from '../../../app/bots/kept-bots.ts';
import type { BotFault } from '../../../core/bot-faults.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Briefing } from '../../../lawn/arena/protocol.ts';
import type { Gesture } from '../../../rps/gestures.ts';
import type { Print, Runtime } from './runtime.ts';
import { importModule, withScriptUrl } from './scripts.ts';

declare function importScripts(url: string): void;

interface Exports {
  readonly play?: unknown;
  readonly default?: Exports;
}

const LONGEST_ERROR = 300;
const TOP_LEVEL_PLAY = "(typeof play === 'undefined' ? undefined : play)";

export function javaScript(print: Print): Runtime {
  for (const level of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const) {
    console[level] = (...values: unknown[]) => print(`${values.map(show).join(' ')}\n`);
  }
  const ownGlobals = new Set(Object.keys(globalThis));
  const begin = (bot: KeptBot, seed: number) => {
    for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    Math.random = seededRandom(String(seed)).fraction;
    return callerOf(bot);
  };

  return {
    rpsBot(bot, seed, gestures) {
      const call = begin(bot, seed);
      const mine: Gesture[] = [];
      const theirs: Gesture[] = [];
      return (last) => {
        if (last) mine.push(last.bot);
        if (last) theirs.push(last.opponent);
        return call(mine.slice(), theirs.slice(), gestures.slice());
      };
    },
    lawnBot(bot, seed) {
      const call = begin(bot, seed);
      let level: Briefing | undefined;
      // Copies, for a prompt shares its parts with the game.
      return (prompt) => {
        level ??= structuredClone(prompt.level);
        return call(structuredClone(prompt.state), level);
      };
    },
  };
}

/** Runs the file at the first call, and its `play` at each. */
function callerOf(bot: KeptBot): (...args: unknown[]) => Promise<string | BotFault> {
  let play: unknown;
  let scriptUrl: string | undefined;
  return async (...args) => {
    try {
      play ??= await load(bot.source, (url) => {
        scriptUrl = url;
      });
      return typeof play === 'function' ? show(await play(...args)) : { code: 'no-play', language: 'javascript' };
    } catch (thrown) {
      const line = lineOf(thrown, scriptUrl);
      const error = show(thrown).slice(0, LONGEST_ERROR);
      return { code: 'exception', error, ...(line && { file: fileNameOf(bot), line }) };
    }
  };
}

/** Whatever is added to the source leaves its lines where they were. */
async function load(source: string, onUrl: (url: string) => void): Promise<unknown> {
  const isModule = check(source).sourceType === 'module';
  const script = isModule
    ? `${source}\n;export const $play = ${TOP_LEVEL_PLAY};`
    : `$define((module, exports, require) => function () {${source.replace(/^#!/, '//')}\n;return ${TOP_LEVEL_PLAY}; });`;
  const candidates = await withScriptUrl(script, async (url) => {
    onUrl(url);
    if (!isModule) return runScript(url);
    const exports = await importModule<Exports & { readonly $play: unknown }>(url);
    return [exports.play, exports.$play, exports.default, exports.default?.play];
  });
  return candidates.find((candidate) => typeof candidate === 'function');
}

function runScript(url: string): unknown[] {
  const module: { exports: Exports } = { exports: {} };
  let run = (): unknown => undefined;
  const $define = (wrapper: (...commonJs: unknown[]) => () => unknown): void => {
    run = wrapper(module, module.exports, refuseImport);
  };
  Object.assign(globalThis, { $define });
  importScripts(url);
  const topLevel = run();
  return [module.exports.play, topLevel, module.exports];
}

function refuseImport(name: unknown): never {
  throw new Error(`Cannot find module '${name}'`);
}

/** A mistake that was found before the file ran. */
class SourceError extends SyntaxError {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

interface ParseError extends SyntaxError {
  readonly pos: number;
  readonly loc: { readonly line: number };
}

/** Browsers don't say where a syntax error is, so the file is parsed here first: as a script, or else as a module. */
function check(source: string): Program {
  const errors: ParseError[] = [];
  for (const sourceType of ['script', 'module'] as const) {
    let program: Program;
    try {
      program = parse(source, { ecmaVersion: 'latest', sourceType, locations: true });
    } catch (error) {
      errors.push(error as ParseError);
      continue;
    }
    const imported = program.body.find((statement) => statement.type === 'ImportDeclaration');
    if (imported) throw new SourceError(`Cannot find module '${imported.source.value}'`, imported.loc?.start.line ?? 1);
    return program;
  }
  // The reading that got further is the one that was meant.
  const { message, loc } = errors.reduce((a, b) => (b.pos >= a.pos ? b : a));
  throw new SourceError(message.replace(/ \(\d+:\d+\)$/, ''), loc.line);
}

function lineOf(thrown: unknown, scriptUrl: string | undefined): number | undefined {
  if (thrown instanceof SourceError) return thrown.line;
  const after = thrown instanceof Error && scriptUrl ? thrown.stack?.split(`${scriptUrl}:`)[1] : undefined;
  return after ? Number.parseInt(after, 10) : undefined;
}

/** A value as a student would want to read it. */
function show(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  } catch {
    // It holds itself, or a BigInt.
    return Object.prototype.toString.call(value);
  }
}
