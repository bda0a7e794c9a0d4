import { unfinishedGames } from '../../app/players.ts';
import type { GameSummary, SaveSummary } from '../../app/records.ts';
import { orElse } from '../../app/store.ts';
import { findName } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import { suggestWord } from '../../core/words.ts';
import { describeGame, SHORT_ID, whenText } from '../continuing.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf, type PlayerOption, whoseList } from '../who.ts';

interface Saves {
  readonly saves: readonly SaveSummary[];
  readonly unfinished: readonly GameSummary[];
}

export async function showSaves(
  terminal: Terminal,
  options: PlayerOption & { readonly delete?: string },
): Promise<void> {
  const player = await whoseList(terminal, options);
  const found = await findSaves(terminal, player);
  if (options.delete !== undefined) return deleteOne(terminal, player, found, options.delete);
  await terminal.report(found, async () => [
    ...(await savesText(terminal, player, found)),
    '',
    ...terminal.words.saves.howTo,
  ]);
}

export async function findSaves(terminal: Terminal, player: Player): Promise<Saves> {
  const unfinished = await orElse(terminal, [], (store) => unfinishedGames(store, player));
  return { saves: await terminal.store.listSaves(player), unfinished };
}

export async function savesText(terminal: Terminal, player: Player, { saves, unfinished }: Saves): Promise<string[]> {
  const { saves: words } = terminal.words;
  const saveRows = saves.map(({ name, savedAt }) => [name, whenText(terminal, savedAt)]);
  const gameRows = unfinished.map((game) => [
    game.id.slice(0, SHORT_ID),
    describeGame(terminal, game),
    whenText(terminal, game.updatedAt),
  ]);
  return [
    terminal.paint.bold(terminal.paint.green(words.title(nameOf(terminal, player)))),
    ...(saves.length > 0 ? await table(terminal, [words.save, words.when], saveRows) : [words.noSaves]),
    '',
    ...(unfinished.length > 0 ? await table(terminal, ['Id', words.game, words.when], gameRows) : [words.noGames]),
  ];
}

async function deleteOne(
  terminal: Terminal,
  player: Player,
  { saves, unfinished }: Saves,
  typed: string,
): Promise<void> {
  const names = saves.map(({ name }) => name);
  const save = findName(names, typed);
  const game = unfinished.find(({ id }) => typed.length >= SHORT_ID && id.startsWith(typed));
  if (save !== undefined) await terminal.store.deleteSave(player, save);
  else if (game) await terminal.store.deleteGame(game.id);
  else throw terminal.failure({ code: 'no-such-save', typed, nearest: suggestWord(typed, names) });
  await terminal.report({ ok: true, deleted: save ?? game?.id }, () => terminal.words.shell.deleted(save ?? typed));
}
