import { botKey, idOf } from '../../../app/bots/kept-bots.ts';
import type { Store } from '../../../app/store.ts';
import { nameKey } from '../../../core/names.ts';
import type { Player } from '../../../core/schemas.ts';
import { changeGame, getAttempt, getGame, handOver, listGames, putGame } from './games.ts';
import { byName, enrol, enrolPlayer, getPlayer, ownerOf, removePlayer, renamePlayer, rowsOf } from './players.ts';
import {
  adoptGuest,
  deleteEnding,
  getEnding,
  leaderboard,
  listEndings,
  listResults,
  recordEnding,
  recordResult,
} from './results.ts';
import { forgetThrows, lifetimeTally, recallRounds, recordRound } from './rounds.ts';
import { deleteRow, getRow, latestFirst, listRows, ownedKey, putRow, SETTINGS_KEY } from './rows.ts';
import { type Mode, type Rows, stamp, type Transact, type Transaction } from './tables.ts';
import { listTries, recordTry } from './tries.ts';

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
    getGame: reading(getGame),
    listGames: reading(listGames),
    deleteGame: writing(async (tables, id) => void (await tables.delete('games', id))),
    getAttempt: reading(getAttempt),
    handOver: writing(handOver),

    recordEnding: writing(recordEnding),
    getEnding: reading(getEnding),
    listEndings: reading(listEndings),
    deleteEnding: writing(deleteEnding),

    recordResult: writing(recordResult),
    listResults: reading(listResults),
    leaderboard: reading(leaderboard),

    recordRound: writing(recordRound),
    lifetimeTally: reading(lifetimeTally),
    recallRounds: reading(recallRounds),
    forgetThrows: writing(forgetThrows),

    recordTry: writing(recordTry),
    listTries: reading(listTries),

    getPlayer: reading(getPlayer),
    enrolPlayer: writing(enrolPlayer),
    listPlayers: reading(async (tables) => byName(await listRows(tables, 'players')).map(({ name }) => name)),
    renamePlayer: writing(renamePlayer),
    removePlayer: writing(removePlayer),
    adoptGuest: writing(adoptGuest),

    listSaves: reading(async (tables, player) =>
      latestFirst(await rowsOf(tables, 'saves', player)).map(({ name, at }) => ({ name, savedAt: Math.floor(at) })),
    ),
    getSave: reading(async (tables, player, name) => (await findSave(tables, player, name))?.text ?? null),
    putSave: writing(async (tables, who, name, text) => {
      const player = await enrol(tables, who);
      const kept = await findSave(tables, who, name);
      if (player !== undefined) await putRow(tables, 'saves', { player, name: kept?.name ?? name, text, at: stamp() });
    }),
    deleteSave: writing(async (tables, player, name) => {
      const save = await findSave(tables, player, name);
      if (save) await deleteRow(tables, 'saves', save);
    }),

    listLevels: reading(async (tables) => (await listRows(tables, 'levels')).map(({ name }) => name)),
    getLevel: reading(async (tables, name) => (await getRow(tables, 'levels', nameKey(name)))?.xml ?? null),
    putLevel: writing(async (tables, name, xml) => {
      const kept = await getRow(tables, 'levels', nameKey(name));
      await putRow(tables, 'levels', { name: kept?.name ?? name, xml });
    }),
    deleteLevel: writing(async (tables, name) => void (await tables.delete('levels', nameKey(name)))),

    listBots: reading(async (tables) => (await listRows(tables, 'bots')).map(idOf)),
    getBot: reading(async (tables, bot) => (await getRow(tables, 'bots', botKey(bot)))?.source ?? null),
    putBot: writing(async (tables, bot, source) => {
      const kept = await getRow(tables, 'bots', botKey(bot));
      await putRow(tables, 'bots', { ...idOf(kept ?? bot), source });
    }),
    deleteBot: writing(async (tables, bot) => void (await tables.delete('bots', botKey(bot)))),

    getSettings: reading(async (tables) => (await getRow(tables, 'settings', SETTINGS_KEY)) ?? {}),
    putSettings: writing(async (tables, settings) => {
      const given = Object.entries(settings).filter(([, value]) => value !== undefined);
      const kept = await getRow(tables, 'settings', SETTINGS_KEY);
      await putRow(tables, 'settings', { ...kept, ...Object.fromEntries(given) });
    }),
  };
}

async function findSave(tables: Transaction, player: Player, name: string): Promise<Rows['saves'] | undefined> {
  const owner = await ownerOf(tables, player);
  return owner === undefined ? undefined : getRow(tables, 'saves', ownedKey(owner, nameKey(name)));
}
