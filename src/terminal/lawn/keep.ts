import type { LevelChoice } from '../../app/levels.ts';
import { asReceived, keepReceived } from '../../app/own-levels.ts';
import type { Reply } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';
import { cleared, givenTarget, type Target, targetArgument, writeTo } from './level-target.ts';
import { openLevel } from './sources.ts';

interface KeepOptions {
  readonly name?: string;
  readonly force?: boolean;
}

/** Keeps a level from a share code or a file among the player's own, or writes it to a file to edit. */
export async function keepLevelAs(
  terminal: Terminal,
  typed: string,
  file: string | undefined,
  { name, force = false }: KeepOptions,
): Promise<void> {
  const choice = await openLevel(terminal, typed);
  const given = givenTarget(terminal, file, name);
  // A level keeps its name whatever its file is called.
  const named = given?.path !== undefined && name === undefined ? { ...given, name: choice.level.name } : given;
  const target = await keep(terminal, choice, named && (await cleared(terminal, named, force)));
  await terminal.report({ ok: true, name: target.name, file: target.path ?? null }, () => keptText(terminal, target));
}

export async function keepPlayedLevel(terminal: Terminal, choice: LevelChoice): Promise<Reply> {
  const target = await keep(terminal, choice, undefined);
  return { json: { kept: target.name }, text: () => keptText(terminal, target) };
}

async function keep(terminal: Terminal, choice: LevelChoice, target: Target | undefined): Promise<Target> {
  const level = asReceived(choice);
  if (!target) return { name: terminal.unwrap(await keepReceived(terminal.store, level)) };
  await writeTo(terminal, target, level);
  return target;
}

function keptText({ words: { builder } }: Terminal, target: Target): string[] {
  const argument = targetArgument(target);
  return [builder.written(argument), builder.howToEdit(argument)];
}
