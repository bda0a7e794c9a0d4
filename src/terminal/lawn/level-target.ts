// Where a level is written: to a file, or among the player's own levels.
import { isAbsolute } from 'node:path';
import { keepLevel } from '../../app/levels.ts';
import { findName, parseName } from '../../core/names.ts';
import { printable } from '../../i18n/format.ts';
import type { Level } from '../../lawn/level/level.ts';
import { levelNameOf } from '../../lawn/level/parse.ts';
import { writeLevel } from '../../lawn/level/write.ts';
import { Failure, usageFailure } from '../failure.ts';
import { asArgument } from '../layout.ts';
import { ask, confirm } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { exists } from './sources.ts';

export interface Target {
  readonly name: string;
  readonly path?: string;
}

/** The seed that a new level is checked with. Another draws other lanes, and may be harder or easier. */
export const CHECKED_SEED = '1';

export function givenTarget(
  terminal: Terminal,
  file: string | undefined,
  name: string | undefined,
): Target | undefined {
  if (name === undefined) return file === undefined ? undefined : targetOf(terminal, file);
  return { ...(file !== undefined && isPath(file) && { path: file }), name: readName(terminal, name) };
}

export function targetOf(terminal: Terminal, typed: string): Target {
  return isPath(typed) ? { path: typed, name: levelNameOf(typed) } : { name: readName(terminal, typed) };
}

function isPath(typed: string): boolean {
  return /\.xml$/i.test(typed) || isAbsolute(typed);
}

function readName(terminal: Terminal, typed: string): string {
  const name = parseName(typed, 'level');
  if (name.ok) return name.value;
  throw usageFailure(terminal.failure(name.error).message);
}

export function askTarget(terminal: Terminal, force: boolean): Promise<Target> {
  return ask(terminal, terminal.words.builder.askName, (answer) =>
    cleared(terminal, { name: readName(terminal, answer) }, force),
  );
}

/** The target, once it is known that writing there replaces nothing that the player wants. */
export async function cleared(terminal: Terminal, target: Target, force: boolean): Promise<Target> {
  const { path, name } = target;
  const isTaken = path === undefined ? findName(await terminal.store.listLevels(), name) !== undefined : exists(path);
  if (!isTaken || force || (await mayReplace(terminal, path ?? name, 'level-exists'))) return target;
  throw new Failure({ code: 'level-exists' }, terminal.words.builder.chooseAnother);
}

/** A person is asked. A script fails with the `code`, and is told of --force. */
export async function mayReplace(terminal: Terminal, name: string, code: string): Promise<boolean> {
  const { builder, shell } = terminal.words;
  const notice = builder.exists(printable(name));
  if (!terminal.isInteractive) throw new Failure({ code }, `${notice} ${builder.useForce}`);
  return confirm(terminal, `${notice} ${shell.askReplace}`, false);
}

/** Replaces what is there, so the target must have been `cleared`. */
export async function writeTo(terminal: Terminal, { name, path }: Target, level: Level): Promise<void> {
  if (path === undefined) terminal.unwrap(await keepLevel(terminal.store, { ...level, name }, { overwrite: true }));
  else terminal.services.writeFile(path, writeLevel({ ...level, name }, path));
}

/** What to give `--level` to play it. */
export function targetArgument({ name, path }: Target): string {
  return asArgument(printable(path ?? name));
}
