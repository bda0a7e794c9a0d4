import { isSamePlayer, playerKey } from '../../../app/players.ts';
import type { GameChange, GameResult, GameSummary, LeaderboardQuery, StoredGame } from '../../../app/records.ts';
import { ranksOf, type Standing, totalsOf } from '../../../app/standings.ts';
import type { Store } from '../../../app/store.ts';
import { nameKey, searchKey } from '../../../core/names.ts';
import { addRounds, NO_ROUNDS } from '../../../rps/tally.ts';
import { changed } from '../known-games.ts';
import {
  enrol,
  getRow,
  keepBetterResult,
  listRows,
  OWNED_TABLES,
  putRow,
  rivalOf,
  SETTINGS_KEY,
  saveKey,
} from './rows.ts';
import { type Mode, type Rows, stamp, type Transact, type Transaction } from './tables.ts';

/** The store on a browser's tables. Each operation is one transaction. */
export function storeOnTables(transact: Transact): Store {
  const within =
    (mode: Mode) =>
    <Args extends unknown[], T>(work: (tables: Transaction, ...args: Args) => Promise<T>) =>
    (...args: Args): Promise<T> =>
      transact(mode, (tables) => work(tables, ...args));
  const [reading, writing] = [within('readonly'), within('readwrite')];

  return {
    putGame: writing(putGame),
    changeGame: writing(changeGame),
    getGame: reading(async (tables, id) => {
      const game = await getRow(tables, 'games', id);
      return game ? unstamped(game) : null;
    }),
    listGames: reading(async (tables, player) => {
      const games = await listRows(tables, 'games', player);
      return latestFirst(games.filter(({ finished }) => !finished)).map(summaryOf);
    }),
    deleteGame: writing(async (tables, id) => void (await tables.delete('games', id))),

    recordResult: writing(keepBetterResult),
    listResults: reading((tables, player) => listRows(tables, 'results', player)),
    leaderboard: reading(leaderboard),

    recordRound: writing(async (tables, round) => {
      const row = { ...round, player: await enrol(tables, round.player), at: stamp() };
      if (!(await rivalOf(tables, 'rounds', row))) await putRow(tables, 'rounds', row);
    }),
    lifetimeTally: reading(async (tables, player) =>
      (await listRows(tables, 'rounds', player)).reduce((tally, { result }) => addRounds(tally, result), NO_ROUNDS),
    ),
    recallRounds: reading(async (tables, player, mode, limit) => {
      const rounds = (await listRows(tables, 'rounds', player)).filter((round) => round.mode === mode && round.throws);
      return latestFirst(rounds).slice(0, limit).reverse().map(unstamped);
    }),
    forgetThrows: writing(async (tables, player) => {
      const rounds = await listRows(tables, 'rounds', player);
      await Promise.all(rounds.map((round) => putRow(tables, 'rounds', { ...round, throws: null })));
    }),

    listPlayers: reading(async (tables) => (await listRows(tables, 'players')).map(({ name }) => name)),
    renamePlayer: writing(renamePlayer),
    removePlayer: writing((tables, name) => movePlayer(tables, name, null)),

    listSaves: reading(async (tables, player) =>
      latestFirst(await listRows(tables, 'saves', player)).map(({ name, at }) => ({ name, savedAt: Math.floor(at) })),
    ),
    getSave: reading(
      async (tables, player, name) => (await getRow(tables, 'saves', saveKey(player, name)))?.text ?? null,
    ),
    putSave: writing(async (tables, player, name, text) => {
      const kept = await getRow(tables, 'saves', saveKey(player, name));
      await putRow(tables, 'saves', { player, name: kept?.name ?? name, text, at: stamp() });
    }),
    deleteSave: writing(async (tables, player, name) => void (await tables.delete('saves', saveKey(player, name)))),

    listLevels: reading(async (tables) => (await listRows(tables, 'levels')).map(({ name }) => name)),
    getLevel: reading(async (tables, name) => (await getRow(tables, 'levels', nameKey(name)))?.xml ?? null),
    putLevel: writing(async (tables, name, xml) => {
      const kept = await getRow(tables, 'levels', nameKey(name));
      await putRow(tables, 'levels', { name: kept?.name ?? name, xml });
    }),
    deleteLevel: writing(async (tables, name) => void (await tables.delete('levels', nameKey(name)))),

    getSettings: reading(async (tables) => (await getRow(tables, 'settings', SETTINGS_KEY)) ?? {}),
    putSettings: writing(async (tables, settings) => {
      const given = Object.entries(settings).filter(([, value]) => value !== undefined);
      const kept = await getRow(tables, 'settings', SETTINGS_KEY);
      await putRow(tables, 'settings', { ...kept, ...Object.fromEntries(given) });
    }),
  };
}

function unstamped<T extends { readonly at: number }>({ at: _at, ...rest }: T): Omit<T, 'at'> {
  return rest;
}

function latestFirst<T extends { readonly at: number }>(rows: readonly T[]): T[] {
  return rows.toSorted((a, b) => b.at - a.at);
}

function summaryOf({ id, kind, title, played, moves, at }: Rows['games']): GameSummary {
  return { id, kind, title, played, started: moves.length > 0, updatedAt: Math.floor(at) };
}

async function putGame(tables: Transaction, game: StoredGame): Promise<void> {
  for (const { id, kind, moves } of await listRows(tables, 'games', game.player)) {
    if (kind === game.kind && moves.length === 0) await tables.delete('games', id);
  }
  await putRow(tables, 'games', { ...game, player: await enrol(tables, game.player), at: stamp() });
}

async function changeGame(tables: Transaction, change: GameChange): Promise<boolean> {
  const game = await getRow(tables, 'games', change.id);
  if (game?.revision !== change.from) return game?.revision === change.revision;
  await putRow(tables, 'games', { ...changed(game, change), at: stamp() });
  return true;
}

async function leaderboard(tables: Transaction, { game, search = '', limit }: LeaderboardQuery): Promise<Standing[]> {
  const resultsOf = new Map((await listRows(tables, 'players')).map(({ name }): [string, GameResult[]] => [name, []]));
  // One read for everyone: one for each player is far slower.
  for (const result of await listRows(tables, 'results')) if (result.player) resultsOf.get(result.player)?.push(result);
  const ranked = [...resultsOf]
    .map(([name, results]) => ({ name, ...totalsOf(results, game) }))
    .filter(({ played }) => played > 0);
  const ranks = ranksOf(ranked.map(({ score }) => [score, 1]));
  return ranked
    .filter(({ name }) => searchKey(name).includes(searchKey(search)))
    .map((standing) => ({ rank: ranks.get(standing.score) ?? 0, ...standing }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit);
}

async function renamePlayer(tables: Transaction, from: string, to: string): ReturnType<Store['renamePlayer']> {
  if (!(await tables.get('players', nameKey(from)))) return 'no-such-player';
  if (!isSamePlayer(from, to) && (await tables.get('players', nameKey(to)))) return 'name-taken';
  await movePlayer(tables, from, to);
  return 'renamed';
}

/** Moves all that a player has to another name, or to nobody. */
async function movePlayer(tables: Transaction, from: string, to: string | null): Promise<void> {
  await tables.delete('players', nameKey(from));
  await enrol(tables, to);
  for (const table of OWNED_TABLES) {
    for (const { key, row } of await tables.list(table, playerKey(from))) {
      await tables.delete(table, key);
      if (to !== null) await putRow(tables, table, { ...row, player: to });
    }
  }
  const settings = await getRow(tables, 'settings', SETTINGS_KEY);
  if (settings?.player && isSamePlayer(settings.player, from))
    await putRow(tables, 'settings', { ...settings, player: to });
}
