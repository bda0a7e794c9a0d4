import { reseeded } from '../../app/challenges.ts';
import { LawnSession } from '../../app/lawn-session.ts';
import { builtInChoice, type LevelChoice } from '../../app/levels.ts';
import type { Player } from '../../core/schemas.ts';
import { DEFAULT_LEVEL_ID } from '../../lawn/built-in.ts';
import { type ContinueOption, offerToContinue, storedGame } from '../continuing.ts';
import { converse } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';
import { lastChoices, type PlayerOption, whoPlays } from '../who.ts';
import { LawnDialogue } from './dialogue.ts';
import { goOnFrom, startLevel } from './saving.ts';
import { openLevel, openSave } from './sources.ts';

export interface LawnOptions extends PlayerOption, ContinueOption {
  readonly level?: string;
  readonly seed?: string;
  readonly load?: string;
}

export async function playLawn(terminal: Terminal, options: LawnOptions): Promise<void> {
  await converse(terminal, new LawnDialogue(terminal, await openSession(terminal, options)));
}

/** Plays a level, or goes on with an unfinished game of it if the player would rather. */
export async function playLevel(terminal: Terminal, player: Player, choice: LevelChoice): Promise<void> {
  await converse(terminal, new LawnDialogue(terminal, await startLevel(terminal, player, choice)));
}

/** A game that counts for nothing. */
export async function playTest(terminal: Terminal, choice: LevelChoice): Promise<void> {
  const { player = null } = terminal.isInteractive ? await lastChoices(terminal) : {};
  await converse(terminal, new LawnDialogue(terminal, LawnSession.start(terminal, player, choice, 'play-test')));
}

async function openSession(terminal: Terminal, options: LawnOptions): Promise<LawnSession> {
  const { level, seed, load } = options;
  if (load !== undefined) return loadSave(terminal, load, options);
  if (options.continue !== undefined) return resume(terminal, await whoPlays(terminal, options), options.continue);

  // Before any question, so that nobody types their name only to hear that the file is bad.
  const choice = level === undefined ? builtInChoice(DEFAULT_LEVEL_ID) : await openLevel(terminal, level);
  const player = await whoPlays(terminal, options);
  if (level !== undefined || seed !== undefined) return startLevel(terminal, player, reseeded(choice, seed));
  const unfinished = await offerToContinue(terminal, player, 'lawn');
  return unfinished ? resume(terminal, player, unfinished) : LawnSession.start(terminal, player, choice);
}

/** A script that names no player goes on as the one in the save. */
async function loadSave(terminal: Terminal, typed: string, options: PlayerOption): Promise<LawnSession> {
  const player = await whoPlays(terminal, options);
  const saved = await openSave(terminal, player, typed);
  return goOnFrom(terminal, saved, terminal.isInteractive ? player : (player ?? saved.player), typed);
}

async function resume(terminal: Terminal, player: Player, which: string | true): Promise<LawnSession> {
  return terminal.unwrap(LawnSession.resume(terminal, await storedGame(terminal, player, 'lawn', which)));
}
