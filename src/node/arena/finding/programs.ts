// What can be told of a bot's files without running them.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, parse } from 'node:path';
import { decodeText } from '../../../core/decode.ts';
import { readFileUpTo } from '../../files.ts';
import { canAccess, realPathOf, statsOf } from '../paths.ts';

export type Language = 'python' | 'javascript' | 'java';

const LANGUAGES = new Map<string, Language>([
  ['.py', 'python'],
  ['.js', 'javascript'],
  ['.mjs', 'javascript'],
  ['.cjs', 'javascript'],
  ['.java', 'java'],
]);
export const BOT_ENDINGS = [...LANGUAGES.keys()];
/** A bot that imports one of these doesn't mean a classmate's file of that name. */
const USUAL_MODULES = /^(random|math|sys|os|re|json|time|string|copy|collections|itertools|statistics|numpy)$/;
const LONGEST_PROGRAM = 10_000_000;
const DEEPEST = 32;

const READS_INPUT = /\bstdin\b|\binput\s*\(|\bfileinput\b|\b(open|read\w*)\(0\b/;
const DEFINES_A_BOT: Readonly<Record<Language, RegExp>> = {
  python: /^\s*def\s+(play\b|\w+\s*\(\s*obs)|^play\s*=|^from .* import .*\bplay\b/m,
  javascript: /\b(function|const|let|var)\s+play\b|\bexports?\b.*\bplay\b/,
  java: /\bvoid\s+main\s*\(/,
};

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(extname(path).toLowerCase());
}

export function readProgram(path: string): string {
  return canAccess(path) ? decodeText(readFileUpTo(path, LONGEST_PROGRAM) ?? '') : '';
}

export class Program {
  readonly path: string;
  readonly stem: string;
  readonly language: Language | undefined;
  readonly #text: string;

  constructor(path: string) {
    this.path = path;
    this.stem = parse(path).name;
    this.language = languageOf(path);
    this.#text = readProgram(path);
  }

  get readsInput(): boolean {
    return READS_INPUT.test(this.#text);
  }

  get looksLikeBot(): boolean {
    if (!this.language) return false;
    return DEFINES_A_BOT[this.language].test(this.#text) || (this.language !== 'java' && this.readsInput);
  }

  /** Whether it can be both imported and run. */
  get hasMainGuard(): boolean {
    return this.language === 'java' ? this.looksLikeBot : /__name__\s*==|require\.main\b/.test(this.#text);
  }

  uses(path: string): boolean {
    const [stem, language] = [parse(path).name, languageOf(path)];
    if (path === this.path || language !== this.language) return false;
    const name = (/^(__init__|index)$/.test(stem) ? basename(dirname(path)) : stem).replace(/[^\p{L}\p{N}_]/gu, '.');
    const mention = {
      python: `^\\s*(from|import)\\b.*[\\s.,]${name}\\b`,
      javascript: `['"]\\.[^'"\\n]*/${name}(/index)?(\\.[cm]?js)?['"]`,
      java: `\\b${name}\\b`,
    };
    return language !== undefined && new RegExp(mention[language], 'mu').test(this.#text);
  }
}

/** Whether tools made it, and no student. */
export function isGenerated(path: string): boolean {
  return /^(__pycache__|__MACOSX|node_modules)$/.test(basename(path)) || isEnvironment(path);
}

export function isEnvironment(path: string): boolean {
  return existsSync(join(path, 'pyvenv.cfg'));
}

/** Every file of a student's folder, nearest the top first, but for hidden and generated ones. */
export function filesOf(folder: string): string[] {
  const files: string[] = [];
  let folders = [folder];
  for (let depth = 0; depth < DEEPEST && folders.length > 0; depth++) {
    const entries = folders.flatMap(entriesIn).filter((path) => !basename(path).startsWith('.') && !isGenerated(path));
    for (const path of entries) if (statsOf(path)?.isFile()) files.push(path);
    // A link may lead in a circle, or to the whole disk.
    folders = entries.filter(
      (path) => statsOf(path)?.isDirectory() && realPathOf(path) === join(realPathOf(dirname(path)), basename(path)),
    );
  }
  return files;
}

export function entriesIn(folder: string): string[] {
  const names = canAccess(folder) ? readdirSync(folder) : [];
  return names.sort().map((name) => join(folder, name));
}

/** The programs beside a loose file that it uses, directly or through each other. */
export function partsBeside(path: string): string[] {
  const language = languageOf(path);
  const users = [new Program(path)];
  const beside = entriesIn(dirname(path)).filter((other) => languageOf(other) === language && statsOf(other)?.isFile());
  const unused = new Set(beside.filter((other) => other !== path));
  for (const user of users) {
    for (const other of unused) {
      if (!user.uses(other)) continue;
      unused.delete(other);
      const part = new Program(other);
      if (!(part.looksLikeBot && (language === 'java' || USUAL_MODULES.test(part.stem)))) users.push(part);
    }
  }
  return users.slice(1).map((part) => part.path);
}
