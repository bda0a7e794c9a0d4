import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { isKnown, playerNameOf } from '../../app/players.ts';
import { orProblem, type Store } from '../../app/store.ts';
import type { Player, PlayerName } from '../../core/schemas.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { NO_ROUNDS } from '../../rps/tally.ts';
import { onFile, removeFolder } from '../files.ts';
import { botsIn } from './bots.ts';
import { Database } from './database.ts';
import { adoptGuest, deleteEnding, getEnding, listEndings, recordEnding } from './endings.ts';
import { folderOfPlayer } from './file-names.ts';
import { changeGame, deleteGame, getAttempt, getGame, handOver, listGames, putGame } from './games.ts';
import { enrolPlayer, getPlayer, listPlayers, removePlayer, renamePlayer } from './players.ts';
import { leaderboard, listResults, recordResult } from './results.ts';
import { forgetThrows, lifetimeTally, recallRounds, recordRound } from './rounds.ts';
import { getSettings, putSettings, replaceLastPlayer } from './settings.ts';
import { Shelf } from './shelf.ts';
import { listTries, recordTry } from './tries.ts';

/** The store in a data folder: one SQLite file, and a file for each save, level and bot. Nothing is made until it is needed. */
export function openStore(folder: string): Store & { close(): void } {
  const database = new Database(join(folder, 'rpz.sqlite'));
  const levels = new Shelf(join(folder, 'levels'), '.xml', LEVEL_LIMITS.bytes);
  const savesFolder = (player: PlayerName): string => join(folder, 'saves', folderOfPlayer(player));
  const shelves = new Map<PlayerName, Shelf>();
  const shelfOf = (player: PlayerName): Shelf => {
    const shelf = shelves.get(player) ?? new Shelf(savesFolder(player), '.json', SAVE_BYTES);
    shelves.set(player, shelf);
    return shelf;
  };
  /** None for a player who has been removed. Saves are found by name, so they outlast a database that can't be read. */
  const saves = async (player: Player): Promise<Shelf | undefined> => {
    if (player === null) return shelfOf(null);
    const found = await orProblem(() => database.read(null, (sql) => getPlayer(sql, player)));
    if (found.ok && found.value) return shelfOf(found.value.name);
    return found.ok && isKnown(player) ? undefined : shelfOf(playerNameOf(player));
  };
  const settingsFile = join(folder, 'settings.json');

  return {
    close: () => database.close(),

    putGame: (game) => database.write((sql) => putGame(sql, game)),
    changeGame: (change) => database.write((sql) => changeGame(sql, change)),
    getGame: (id) => database.read(null, (sql) => getGame(sql, id)),
    listGames: (player) => database.read([], (sql) => listGames(sql, player)),
    deleteGame: (id) => database.write((sql) => deleteGame(sql, id)),
    getAttempt: (player, attempt) => database.read([], (sql) => getAttempt(sql, player, attempt)),
    handOver: (attempt, player) => database.write((sql) => handOver(sql, attempt, player)),

    recordEnding: (ending) => database.write((sql) => recordEnding(sql, ending)),
    getEnding: (id) => database.read(null, (sql) => getEnding(sql, id)),
    listEndings: (player) => database.read([], (sql) => listEndings(sql, player)),
    deleteEnding: (id) => database.write((sql) => deleteEnding(sql, id)),

    recordResult: (result) => database.write((sql) => recordResult(sql, result)),
    listResults: (player) => database.read([], (sql) => listResults(sql, player)),
    leaderboard: (query) => database.read([], (sql) => leaderboard(sql, query)),

    recordRound: (round) => database.write((sql) => recordRound(sql, round)),
    lifetimeTally: (player) => database.read(NO_ROUNDS, (sql) => lifetimeTally(sql, player)),
    recallRounds: (player, mode, limit) => database.read([], (sql) => recallRounds(sql, player, mode, limit)),
    forgetThrows: (player) => database.write((sql) => forgetThrows(sql, player)),

    recordTry: (tried) => database.write((sql) => recordTry(sql, tried)),
    listTries: (player) => database.read([], (sql) => listTries(sql, player)),

    getPlayer: (player) => database.read(null, (sql) => getPlayer(sql, player)),
    enrolPlayer: (name) => database.write((sql) => enrolPlayer(sql, name)),
    listPlayers: () => database.read([], listPlayers),
    // The saves are moved or deleted inside the transaction, so that a failure there leaves the player as they were.
    renamePlayer: (from, to) =>
      database.write((sql) => {
        const player = getPlayer(sql, from);
        if (!player) return 'no-such-player';
        if (!renamePlayer(sql, player, to)) return 'name-taken';
        if (existsSync(savesFolder(player.name))) {
          onFile('write-failed', savesFolder(to), () => renameSync(savesFolder(player.name), savesFolder(to)));
        }
        replaceLastPlayer(settingsFile, player.name, to);
        return 'renamed';
      }),
    removePlayer: (who) =>
      database.write((sql) => {
        const player = getPlayer(sql, who);
        if (player) removePlayer(sql, player);
        // Someone may have saves and no row. But once a known player is gone, their name may be another's.
        else if (isKnown(who)) return;
        const name = playerNameOf(player ?? who);
        removeFolder(savesFolder(name));
        replaceLastPlayer(settingsFile, name, null);
      }),
    adoptGuest: (player) => database.write((sql) => adoptGuest(sql, player)),

    listSaves: async (player) => ((await saves(player))?.list() ?? []).sort((a, b) => b.savedAt - a.savedAt),
    getSave: async (player, name) => (await saves(player))?.get(name) ?? null,
    putSave: async (player, name, text) => (await saves(player))?.put(name, text),
    deleteSave: async (player, name) => (await saves(player))?.delete(name),

    listLevels: async () => levels.list().map(({ name }) => name),
    getLevel: async (name) => levels.get(name),
    putLevel: async (name, xml) => levels.put(name, xml),
    deleteLevel: async (name) => levels.delete(name),

    ...botsIn(join(folder, 'bots')),

    getSettings: async () => getSettings(settingsFile),
    putSettings: async (settings) => putSettings(settingsFile, settings),
  };
}
