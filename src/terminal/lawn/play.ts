import { LawnSession } from '../../app/lawn-session.ts';
import { builtInChoice, type LevelChoice } from '../../app/levels.ts';
import type { Player } from '../../core/schemas.ts';
import { DEFAULT_LEVEL_ID } from '../../lawn/built-in.ts';
import { type ContinueOption, offerToContinue, storedGame } from '../continuing.ts';
import { converse } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoPlays } from '../who.ts';
import { LawnDialogue } from './dialogue.ts';
import { loadGame } from './saving.ts';
import { openLevel } from './sources.ts';

export interface LawnOptions extends PlayerOption, ContinueOption {
  readonly level?: string;
  readonly seed?: string;
  readonly load?: string;
}

export async function playLawn(terminal: Terminal, options: LawnOptions): Promise<void> {
  await converse(terminal, new LawnDialogue(terminal, await openSession(terminal, options)));
}

export async function playLevel(terminal: Terminal, player: Player, choice: LevelChoice): Promise<void> {
  await converse(terminal, new LawnDialogue(terminal, LawnSession.start(terminal, player, choice)));
}

async function openSession(terminal: Terminal, options: LawnOptions): Promise<LawnSession> {
  const { level, seed, load } = options;
  // Before any question, so that nobody types their name only to hear that the file is bad.
  const choice = level === undefined ? builtInChoice(DEFAULT_LEVEL_ID) : await openLevel(terminal, level);
  const player = await whoPlays(terminal, options);
  if (load !== undefined) return loadGame(terminal, player, load);

  const isAsked = level !== undefined || seed !== undefined;
  const unfinished = options.continue ?? (isAsked ? undefined : await offerToContinue(terminal, player, 'lawn'));
  if (unfinished === undefined) return LawnSession.start(terminal, player, { ...choice, seed: seed ?? choice.seed });
  return terminal.unwrap(LawnSession.resume(terminal, await storedGame(terminal, player, 'lawn', unfinished)));
}
