// Lines that take a game out of the sitting, or bring one in.
import { LawnSession } from '../../app/lawn-session.ts';
import { choiceOf } from '../../app/levels.ts';
import { saveGame, suggestSaveName } from '../../app/saves.ts';
import type { Player } from '../../core/schemas.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { badArguments, type Reply } from '../conversation.ts';
import { confirm } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { openSave, recoded, saveSlot } from './sources.ts';

export async function saveGameAs(terminal: Terminal, { game, player }: LawnSession, typed: string): Promise<Reply> {
  const { garden } = terminal.words;
  const slot = saveSlot(terminal, player, unquoted(typed) || (await suggestSaveName(terminal.store, player, game)));
  let saved = await saveGame(slot, game, { overwrite: !terminal.isInteractive });
  if (!saved.ok && saved.error.code === 'save-exists') {
    terminal.print(terminal.failure(saved.error).message);
    if (!(await confirm(terminal, terminal.words.shell.askReplace, false))) return { text: () => [garden.notSaved] };
    saved = await saveGame(slot, game, { overwrite: true });
  }
  if (!saved.ok) throw recoded(terminal.failure(saved.error), 'write-failed');
  return { json: { saved: slot.name }, text: () => [garden.saved(slot.name)] };
}

export async function loadGame(terminal: Terminal, player: Player, typed: string): Promise<LawnSession> {
  if (typed === '') throw badArguments(terminal.words.garden.loadUsage);
  return LawnSession.load(terminal, await openSave(terminal, player, unquoted(typed)), player, {
    isScript: !terminal.isInteractive,
  });
}

export async function listSaves(terminal: Terminal, player: Player): Promise<Reply> {
  const { findSaves, savesText } = await import('./saves.ts');
  const saves = await findSaves(terminal, player);
  const lines = await savesText(terminal, player, saves);
  return { json: { ...saves }, text: () => lines };
}

/** A finished game is shared to watch; one in progress, as its level. */
export async function shareGame({ words }: Terminal, game: LawnGame): Promise<Reply> {
  const { makeCode } = await import('../../lawn/share.ts');
  const isOver = game.history.state.status !== 'playing';
  const code = makeCode({ ...choiceOf(game), ...(isOver && { history: game.history }) });
  return { json: { code }, text: () => [isOver ? words.garden.shareGame : words.garden.shareLevel, code] };
}

/** People quote a name with spaces as they would in a shell, and a file dropped on a terminal comes quoted. */
function unquoted(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2');
}
