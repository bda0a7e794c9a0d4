import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, parse, resolve } from 'node:path';
import { fail, ok, type Result } from '../../core/result.ts';
import { suggestWord } from '../../core/words.ts';
import type { BotProblem } from '../../rps/arena/host.ts';
import type { Bot } from '../../rps/arena/tournament.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/built-in.ts';
import { onFile } from '../files.ts';
import { isBotFile } from './launch.ts';

/** The bots that one argument stands for: a built-in name, a file, a folder or NAME=COMMAND. */
export function findBots(argument: string): Result<Bot[], BotProblem> {
  const opponent = OPPONENT_NAMES.find((name) => name === argument.toLowerCase());
  if (opponent) return ok([{ name: opponent, source: { kind: 'built-in', opponent } }]);

  const kind = kindOf(argument);
  if (kind === 'file') return isBotFile(argument) ? ok([fileBot(argument)]) : fail({ code: 'not-a-bot', argument });
  if (kind === 'folder') return folderBots(argument);

  const equals = argument.indexOf('=');
  if (equals >= 0) {
    const [name, command] = [argument.slice(0, equals).trim(), argument.slice(equals + 1).trim()];
    if (name === '' || command === '') return fail({ code: 'bad-bot-command', argument });
    const isFile = isBotFile(command) && kindOf(command) === 'file';
    return ok([isFile ? fileBot(command, name) : { name, source: { kind: 'command', command } }]);
  }
  if (extname(argument) !== '' || /[\\/]/.test(argument)) return fail({ code: 'no-such-file', argument });
  return fail({ code: 'unknown-bot', argument, nearest: suggestWord(argument, OPPONENT_NAMES) });
}

function kindOf(path: string): 'file' | 'folder' | 'nothing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    // A command may be too long, or too oddly written, to be a path at all.
    return 'nothing';
  }
}

function fileBot(path: string, name = parse(path).name): Bot {
  return { name, source: { kind: 'file', path: resolve(path) } };
}

function folderBots(argument: string): Result<Bot[], BotProblem> {
  const bots = entriesOf(argument).flatMap((path) => {
    if (kindOf(path) === 'folder') return subfolderBot(path);
    return isBotFile(path) ? [fileBot(path)] : [];
  });
  return bots.length > 0 ? ok(bots) : fail({ code: 'no-bots-in-folder', argument });
}

/** One student's folder: its only program, or the one that is named as the main one. The rest are its parts. */
function subfolderBot(folder: string): Bot[] {
  const name = basename(folder);
  const programs = entriesOf(folder).filter((path) => isBotFile(path) && kindOf(path) === 'file');
  const mainNames = ['bot', 'main', name.toLowerCase()];
  const main = programs.find((path) => programs.length === 1 || mainNames.includes(parse(path).name.toLowerCase()));
  // Without a main one they all play: a surplus entry is noticed, and a missing student may not be.
  return main ? [fileBot(main, name)] : programs.map((path) => fileBot(path, `${name}/${parse(path).name}`));
}

function entriesOf(folder: string): string[] {
  return onFile('read-failed', folder, () => readdirSync(folder))
    .filter((name) => !/^(\.|__|node_modules$)/.test(name))
    .sort()
    .map((name) => join(folder, name));
}
