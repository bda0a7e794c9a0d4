import * as v from 'valibot';
import { freeName, type NameProblem, nameKey, parseName } from '../core/names.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { type Player, readJson } from '../core/schemas.ts';
import { suggestWord } from '../core/words.ts';
import type { GameView, LawnGame } from '../lawn/game.ts';
import { formatAction } from '../lawn/history.ts';
import { parseSave, type SaveProblem, writeSave } from '../lawn/save.ts';
import { playerNameOf } from './players.ts';
import type { Store } from './store.ts';

/** One place for one save: a name in the store, or a file. */
export interface SaveSlot {
  readonly name: string;
  read(): Promise<string | Uint8Array | null>;
  write(text: string): Promise<void>;
}

export interface NoSuchSave {
  readonly code: 'no-such-save';
  readonly typed: string;
  readonly nearest?: string | undefined;
}

export type SavingProblem =
  | { readonly code: 'save-exists'; readonly name: string; readonly isSameAttempt: boolean }
  | { readonly code: 'would-overwrite'; readonly found: SaveProblem };

export function namedSlot(store: Store, player: Player, typed: string): Result<SaveSlot, NameProblem> {
  const parsed = parseName(typed, 'save');
  if (!parsed.ok) return parsed;
  const name = parsed.value;
  return ok({ name, read: () => store.getSave(player, name), write: (text) => store.putSave(player, name, text) });
}

/** As much of a save as says what would be lost with it. */
const ProgressSchema = v.object({ id: v.string(), moves: v.array(v.string()), position: v.number() });
type Progress = v.InferOutput<typeof ProgressSchema>;

/** Whether the game has only gone on from a save, which it can then replace unasked. */
function goesOnFrom({ id, history }: GameView, saved: Progress): boolean {
  const moves = history.actions.map(formatAction);
  return (
    id === saved.id && history.position >= saved.position && saved.moves.every((move, index) => move === moves[index])
  );
}

/**
 * Writes a save. One that holds what the game doesn't is replaced only with `overwrite`; a file that can't be read as a
 * save never is, since it may be a newer version's, or one that can be mended, or no save at all.
 */
export async function saveGame(
  slot: SaveSlot,
  game: GameView,
  { overwrite }: { readonly overwrite: boolean },
): Promise<Result<void, SavingProblem>> {
  const text = await slot.read();
  const found = text === null || text.length === 0 ? undefined : parseSave(text, slot.name);
  if (found && !found.ok) return fail({ code: 'would-overwrite', found: found.error });
  if (found && !overwrite) {
    const { id, history } = found.value;
    const saved = { id, moves: history.actions.map(formatAction), position: history.position };
    if (!goesOnFrom(game, saved)) return fail({ code: 'save-exists', name: slot.name, isSameAttempt: id === game.id });
  }
  return ok(await slot.write(writeSave(game)));
}

/**
 * A name for a save that was given none: the level's, numbered if that holds what the game doesn't. A script keeps to
 * one name for an attempt, wherever it has gone.
 */
export async function suggestSaveName(
  store: Store,
  player: Player,
  game: GameView,
  { isScript = false } = {},
): Promise<string> {
  const taken = new Set((await store.listSaves(player)).map(({ name }) => nameKey(name)));
  return freeName(game.history.level.name, 'save', async (name) => {
    if (!taken.has(nameKey(name))) return true;
    const saved = readJson(ProgressSchema, (await store.getSave(player, name)) ?? '');
    return saved !== undefined && (isScript ? saved.id === game.id : goesOnFrom(game, saved));
  });
}

export async function readNamedSave(
  store: Store,
  player: Player,
  typed: string,
): Promise<Result<LawnGame, SaveProblem | NoSuchSave>> {
  const name = parseName(typed, 'save');
  const text = name.ok ? await store.getSave(player, name.value) : null;
  if (text !== null) {
    const game = parseSave(text, typed);
    // Whatever name is inside, it is theirs: they may have been renamed since.
    return game.ok ? ok({ ...game.value, player: playerNameOf(player) }) : game;
  }
  const names = (await store.listSaves(player)).map((save) => save.name);
  return fail({ code: 'no-such-save', typed, nearest: suggestWord(typed, names) });
}
