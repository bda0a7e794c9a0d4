// A Java bot is compiled once for a whole run, from tidy copies of its sources.
import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Fault } from '../../rps/arena/bout.ts';
import { ErrorOutput } from './error-output.ts';
import { readProgram } from './finding/programs.ts';
import { killFamily, launch, type Recipe } from './launch.ts';

/** These two nearly halve the time to start, and keep a bot to one core. */
export const JAVA_FLAGS = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];
/** Through `java` itself, so that the two are of one version. It runs none of the bot's code. */
export const COMPILER = ['-m', 'jdk.compiler/com.sun.tools.javac.Main', '-proc:none', '-nowarn', '-encoding', 'UTF-8'];
const COMPILING_SECONDS = 120;

const COMMENT_OR_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = /[{}]|\bvoid\s+main\s*\(|\bpublic\b|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

export interface JavaSource {
  readonly text: string;
  /** Where the compiler expects it, which needn't be where the student had it. */
  readonly place: string;
  readonly mainClass: string;
}

export function readJava(path: string): JavaSource {
  const text = readProgram(path);
  const code = text.replace(COMMENT_OR_TEXT, ' ');
  const stem = basename(path).slice(0, -'.java'.length);
  const names: { first?: string; current?: string; public?: string; main?: string } = {};
  let [depth, isPublic] = [0, false];
  for (const [landmark, name] of code.matchAll(LANDMARK)) {
    if (landmark === '{' || landmark === '}') [depth, isPublic] = [depth + (landmark === '{' ? 1 : -1), false];
    else if (landmark === 'public') isPublic = true;
    // Outside any class, it belongs to one that is named after the file.
    else if (!name) names.main ??= depth === 0 ? stem : depth === 1 ? names.current : undefined;
    else if (depth === 0)
      Object.assign(names, { first: names.first ?? name, current: name }, isPublic && { public: name });
  }
  const packages = /^\s*package\s+([\p{L}\p{N}_$.]+)\s*;/mu.exec(code)?.[1]?.split('.') ?? [];
  return {
    text,
    place: join(...packages, `${names.public ?? stem}.java`),
    mainClass: [...packages, names.main ?? names.first ?? stem].join('.'),
  };
}

/** Of two that belong in one place, the first is kept. Gives the copies' paths. */
export function laySources(sources: readonly JavaSource[], folder: string): string[] {
  const laid = new Set<string>();
  for (const { text, place } of sources) {
    const path = join(folder, place);
    if (laid.has(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    laid.add(path);
  }
  return [...laid];
}

/** A folder that the compiler can write to as any user. */
export function makeClassFolder(path: string): string {
  mkdirSync(path);
  chmodSync(path, 0o777);
  return path;
}

/** Nothing, if it compiles. */
export async function compile(recipe: Recipe): Promise<Fault | undefined> {
  const compiler = launch(recipe, 'protocol', '0');
  const errors = new ErrorOutput();
  compiler.stdout.resume();
  compiler.stderr.setEncoding('utf8').on('data', (text: string) => errors.add(text));
  const timer = setTimeout(() => killFamily(compiler), COMPILING_SECONDS * 1000);
  const [status] = await once(compiler, 'close').finally(() => clearTimeout(timer));
  if (status === 0) return undefined;
  if (status === null) return { code: 'timed-out', seconds: COMPILING_SECONDS };
  if (errors.text().includes('jdk.compiler not found')) {
    return { code: 'cannot-start', program: 'a JDK', cause: errors.lastWords() };
  }
  const [first] = /[^\\/\n]+\.java:\d+: .*(?:\n.*\n.*\^\r?\n +symbol: .*)?/.exec(errors.text()) ?? [];
  return { code: 'exited', status, lastWords: first?.replace(/\r?\n.*\n.*\n +symbol: +/, ': ') ?? errors.lastWords() };
}
