// What a NAME=COMMAND names, read as a shell would read it, near enough. Nothing is expanded but the home folder.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { readFileUpTo } from '../../files.ts';
import { canAccess, statsOf } from '../paths.ts';
import { holdsOthersWork } from '../sandbox/views.ts';

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|()<>])+|>+|[;&|(]/gs;
const BEFORE_A_PROGRAM = /^([;&|(]|exec|env|nice|\w+=.*)$/s;
const OF_THE_SYSTEM = /^\/(dev|proc|sys)(\/|$)/;
/** These are programs wherever they stand, as after `timeout 9`. */
const RUNTIME = /^((python|pypy)[\d.]*|node|javac?|ruby|perl|php|lua)$/;
const LONGEST_SCRIPT = 10_000;

export interface CommandParts {
  /** The programs that it runs, as they are written. */
  readonly programs: string[];
  /** Files and folders that exist, by their whole paths. */
  readonly files: string[];
}

export function readCommand(command: string, start = process.cwd()): CommandParts {
  const words = (command.match(WORD) ?? []).map(unquoted);
  const parts: CommandParts = { programs: [], files: [] };
  let folder = start;
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? ';';
    if (before.startsWith('>')) continue;
    if (before === '-c' && /^(ba|da|z)?sh$/.test(basename(words[index - 2] ?? ''))) {
      const inner = readCommand(word, folder);
      parts.programs.push(...inner.programs);
      parts.files.push(...inner.files);
      continue;
    }
    if (RUNTIME.test(word) || (BEFORE_A_PROGRAM.test(before) && !BEFORE_A_PROGRAM.test(word))) {
      parts.programs.push(word.includes('/') ? resolve(folder, word) : word);
    }
    // As in `--weights=FILE` and `-cp A:B`.
    const names = statsOf(resolve(folder, word)) ? [word] : /\s/.test(word) ? [] : word.split(/[=:]/);
    parts.files.push(...names.flatMap((name) => (name === '' ? [] : filesNamed(resolve(folder, name)))));
    if (before === 'cd') folder = resolve(folder, word);
  }
  return parts;
}

function unquoted(word: string): string {
  return word
    .replace(/^~(?=\/)/, homedir())
    .replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs, (_, double, single, escaped) => {
      return double?.replace(/\\(["\\$`])/g, '$1') ?? single ?? escaped;
    });
}

function filesNamed(path: string): string[] {
  const stats = OF_THE_SYSTEM.test(path) ? undefined : statsOf(path);
  if (stats?.isFile() || (stats?.isDirectory() && !holdsOthersWork(path))) return [path];
  // All that `java -cp . Bot` can mean by it.
  return path === process.cwd()
    ? readdirSync(path).flatMap((name) => (name.endsWith('.class') ? join(path, name) : []))
    : [];
}

/** What a script starts. A student may have written it, so only programs on the PATH count, and never a path. */
export function runtimesIn(script: string): string[] {
  if (!statsOf(script)?.isFile() || !canAccess(script)) return [];
  const text = Buffer.from(readFileUpTo(script, LONGEST_SCRIPT) ?? []).toString();
  const interpreter = /^#!\s*\/usr\/bin\/env\s+([\w.-]+)\s/.exec(text)?.slice(1) ?? [];
  const isShell = script.endsWith('.sh') || /^#!.*sh\b/.test(text);
  return [...interpreter, ...(isShell ? text.split(/[\s;&|()]+/).filter((word) => RUNTIME.test(word)) : [])];
}
