// Lines that take a game out of the sitting, or bring one in.

import { basename } from 'node:path';
import { LawnSession } from '../../app/lawn-session.ts';
import type { LevelChoice } from '../../app/levels.ts';
import { gameBeyond, gameInProgress } from '../../app/loading.ts';
import { identify, isKnown } from '../../app/players.ts';
import { saveGame, suggestSaveName } from '../../app/saves.ts';
import type { Player } from '../../core/schemas.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { badArguments, type Reply } from '../conversation.ts';
import { Failure, recoded } from '../failure.ts';
import { confirm } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { isSavePath, openSave, saveSlot } from './sources.ts';

export async function saveGameAs(terminal: Terminal, { game, player }: LawnSession, typed: string): Promise<Reply> {
  const { garden, records } = terminal.words;
  const name =
    unquoted(typed) || (await suggestSaveName(terminal.store, player, game, { isScript: !terminal.isInteractive }));
  if (!isSavePath(name) && isKnown(player) && (await identify(terminal, player)) === null) {
    throw new Failure({ code: 'write-failed' }, records.noSuchPlayer(player.name));
  }
  const slot = saveSlot(terminal, player, name);
  let saved = await saveGame(slot, game, { overwrite: !terminal.isInteractive });
  if (!saved.ok && saved.error.code === 'save-exists') {
    terminal.print(terminal.failure(saved.error).message);
    if (!(await confirm(terminal, terminal.words.shell.askReplace, false))) return { text: () => [garden.notSaved] };
    saved = await saveGame(slot, game, { overwrite: true });
  }
  if (!saved.ok) throw recoded(terminal.failure(saved.error), 'write-failed');
  return { json: { saved: slot.name }, text: () => [garden.saved(slot.name)] };
}

export async function loadGame(terminal: Terminal, { id, player }: LawnSession, typed: string): Promise<LawnSession> {
  if (typed === '') throw badArguments(terminal.words.garden.loadUsage);
  const name = unquoted(typed);
  return goOnFrom(terminal, await openSave(terminal, player, name), player, name, id);
}

/** A person who has played on from the save may go on from there instead, unless that is the game they are leaving. */
export async function goOnFrom(
  terminal: Terminal,
  saved: LawnGame,
  player: Player,
  name: string,
  openGame?: string,
): Promise<LawnSession> {
  const { words, isInteractive } = terminal;
  const beyond = isInteractive ? await gameBeyond(terminal, saved, player) : undefined;
  if (beyond && beyond.id !== openGame) {
    terminal.print(terminal.wrap(words.attempts.goneOn(beyond.played)));
    if (await confirm(terminal, words.shell.askContinueThere, true))
      return terminal.unwrap(LawnSession.resume(terminal, beyond));
  }
  return LawnSession.load(terminal, saved, player, {
    label: isSavePath(name) ? basename(name) : name,
    isScript: !isInteractive,
  });
}

/** Starts a level, or goes on with an unfinished game of it if a person would rather. */
export async function startLevel(terminal: Terminal, player: Player, choice: LevelChoice): Promise<LawnSession> {
  const { words, isInteractive } = terminal;
  const unfinished = isInteractive ? await gameInProgress(terminal, player, choice) : undefined;
  if (unfinished) {
    terminal.print(terminal.wrap(words.attempts.inProgress(unfinished.played)));
    if (await confirm(terminal, words.shell.askContinue, true))
      return terminal.unwrap(LawnSession.resume(terminal, unfinished));
  }
  return LawnSession.start(terminal, player, choice);
}

export async function listSaves(terminal: Terminal, player: Player): Promise<Reply> {
  const { findSaves, savesText } = await import('./saves.ts');
  const saves = await findSaves(terminal, player);
  const lines = await savesText(terminal, player, saves);
  return { json: { ...saves }, text: () => lines };
}

/** A finished game is shared to watch, and as a score to beat; one in progress, as its level. */
export async function shareGame({ words, wrap }: Terminal, { game, state }: LawnSession): Promise<Reply> {
  const { codeOfGame, scoreOf, unsignedCodeOf } = await import('../../app/share-codes.ts');
  if (state.status === 'playing') {
    const code = codeOfGame(game, 'level');
    return { json: { code }, text: () => [words.garden.shareLevel, code] };
  }
  const signedCode = codeOfGame(game, 'game');
  const challengeCode = scoreOf(game) && codeOfGame(game, 'challenge');
  return {
    json: { code: unsignedCodeOf(game), signedCode, challengeCode },
    text: () => [
      words.garden.shareGame,
      signedCode,
      ...(challengeCode ? ['', ...wrap(words.challenges.howToAccept), challengeCode] : []),
    ],
  };
}

/** People quote a name with spaces as they would in a shell, and a file dropped on a terminal comes quoted. */
function unquoted(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2');
}
