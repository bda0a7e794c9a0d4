import { readdirSync } from 'node:fs';
import { basename, extname, join, parse, relative, resolve, sep } from 'node:path';
import type { BotProblem, Found, SkipCode, Skipped } from '../../../app/bots/host.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { suggestWord } from '../../../core/words.ts';
import type { Bot, FileSource } from '../../../rps/arena/tournament.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';
import { OPPONENT_NAMES } from '../../../rps/opponents/opponent.ts';
import { onFile } from '../../files.ts';
import { canAccess, isGarbled, statsOf } from '../paths.ts';
import { entriesIn, filesOf, isEnvironment, isGenerated, languageOf, Program } from './programs.ts';
import { botsAmong } from './student.ts';

/** What students hand in by mistake. */
const NEAR_MISSES: readonly (readonly [SkipCode, RegExp])[] = [
  ['archive', /\.(zip|tar|t?gz|rar|7z|bz2|xz)$/i],
  ['extra-extension', /\.(py|[cm]?js|java)[. ~]/i],
  ['notebook', /\.ipynb$/i],
  ['compiled', /\.(class|jar|pyc|exe)$/i],
  ['other-language', /\.(rb|c|cc|cpp|cs|go|rs|kt|ts|sh|pl|php|lua|r|hs|swift|scala)$/i],
];
/** More are no student's work, and comparing each with each would take long. */
const MOST_PROGRAMS = 500;

type Entry = Bot | Skipped;

/** The bots that one argument stands for: a built-in name, a file, a folder or NAME=COMMAND. */
export function findBots(argument: string, folderIs: 'class' | 'student' = 'class'): Result<Found, BotProblem> {
  const only = (bot: Bot): Result<Found, never> => ok({ bots: [bot], skipped: [], isFolder: false });
  const opponent = OPPONENT_NAMES.find((name) => name === argument.toLowerCase());
  if (opponent) return only({ name: opponent, source: { kind: 'built-in', opponent } });

  const stats = statsOf(argument);
  if (stats?.isDirectory()) return inFolder(argument, folderIs === 'class' ? classOf(argument) : studentOf(argument));
  if (stats) return languageOf(argument) ? only(fileBot(argument)) : fail({ code: 'not-a-bot', argument });

  const equals = argument.indexOf('=');
  if (equals >= 0) {
    const [name, command] = [argument.slice(0, equals).trim(), argument.slice(equals + 1).trim()];
    if (name === '' || command === '') return fail({ code: 'bad-bot-command', argument });
    // A folder could have the name of a program, so it counts only if it is written as a path.
    if (/[\\/]/.test(command) && statsOf(command)?.isDirectory()) return inFolder(command, studentOf(command, name));
    const isFile = languageOf(command) && statsOf(command)?.isFile();
    return only(isFile ? fileBot(command, name) : { name, source: { kind: 'command', command } });
  }
  const rung = RUNG_NAMES.find((name) => name === argument.toLowerCase());
  if (rung) return only({ name: rung, source: { kind: 'rung', rung } });
  if (extname(argument) !== '' || /[\\/]/.test(argument)) return fail({ code: 'no-such-file', argument });
  return fail({ code: 'unknown-bot', argument, nearest: suggestWord(argument, [...OPPONENT_NAMES, ...RUNG_NAMES]) });
}

function fileBot(path: string, name = parse(path).name, folder?: FileSource['folder']): Bot {
  return { name, source: { kind: 'file', path: resolve(path), ...(folder && { folder }) } };
}

function inFolder(argument: string, entries: readonly Entry[]): Result<Found, BotProblem> {
  const bots = entries.filter((entry) => 'source' in entry);
  const skipped = entries.filter((entry) => 'code' in entry);
  return bots.length > 0
    ? ok({ bots, skipped, isFolder: true })
    : fail({ code: 'no-bots-in-folder', argument, skipped });
}

function classOf(folder: string): Entry[] {
  const names = onFile('read-failed', folder, () => readdirSync(folder)).sort();
  const paths = names.map((name) => join(folder, name));
  const java = paths.flatMap((path) => (languageOf(path) === 'java' && !unfitness(path) ? new Program(path) : []));
  const parts = java.filter(({ path, looksLikeBot }) => !looksLikeBot && java.some((other) => other.uses(path)));
  return paths.flatMap((path): Entry[] => {
    const code = parts.some((part) => part.path === path) ? 'part' : unfitness(path);
    if (code) return [{ path, code }];
    return statsOf(path)?.isDirectory() ? studentOf(path) : [fileBot(path)];
  });
}

/** Why an entry is neither a program nor a student's folder, if it isn't. */
function unfitness(path: string): SkipCode | undefined {
  const stats = statsOf(path);
  if (basename(path).startsWith('.')) return 'hidden';
  // A student may have made their own folder a virtual environment.
  if (isGenerated(path) && !(isEnvironment(path) && entriesIn(path).some(languageOf))) return 'generated';
  if (/^__(init|main)__\.py$/.test(basename(path))) return 'part';
  if (!stats) return isGarbled(path) ? 'garbled-name' : 'broken-link';
  if (!stats.isFile() && !stats.isDirectory()) return 'not-a-file';
  if (stats.isFile() && !languageOf(path)) return nearMissOf(path) ?? 'not-a-program';
  return canAccess(path) ? undefined : 'unreadable';
}

function nearMissOf(path: string): SkipCode | undefined {
  return NEAR_MISSES.find(([, pattern]) => pattern.test(basename(path)))?.[0];
}

function studentOf(path: string, name = basename(resolve(path))): Entry[] {
  const files = filesOf(path);
  const programs = files.filter(languageOf).slice(0, MOST_PROGRAMS);
  if (programs.length === 0) {
    const misses = [...files, ...entriesIn(path).filter(isGarbled)].flatMap((file) => {
      const code: SkipCode | undefined = isGarbled(file) ? 'garbled-name' : nearMissOf(file);
      return code && code !== 'compiled' ? { path: file, code } : [];
    });
    return [{ path, code: entriesIn(path).length === 0 ? 'empty-folder' : 'no-program' }, ...misses];
  }
  const bots = botsAmong(resolve(path), programs);
  const folder = { path: resolve(path), hasOtherBots: bots.length > 1 };
  if (!folder.hasOtherBots) return bots.map((bot) => fileBot(bot, name, folder));
  const nameOf = (bot: string): string =>
    [name, ...relative(path, bot.slice(0, -extname(bot).length)).split(sep)].join('/');
  return [
    ...bots.map((bot) => fileBot(bot, nameOf(bot), folder)),
    ...programs.filter((it) => !bots.includes(it)).map((it) => ({ path: it, code: 'part' }) as const),
  ];
}
