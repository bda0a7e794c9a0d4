import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../../app/store.ts';
import type { Player } from '../../core/schemas.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { SAVE_BYTES } from '../../lawn/save.ts';
import { NO_ROUNDS } from '../../rps/tally.ts';
import { onFile, removeFolder } from '../files.ts';
import { Database } from './database.ts';
import { folderOfPlayer } from './file-names.ts';
import { changeGame, deleteGame, getGame, listGames, putGame } from './games.ts';
import { listPlayers, removePlayer, renamePlayer } from './players.ts';
import { leaderboard, listResults, recordResult } from './results.ts';
import { forgetThrows, lifetimeTally, recallRounds, recordRound } from './rounds.ts';
import { getSettings, putSettings, replaceLastPlayer } from './settings.ts';
import { Shelf } from './shelf.ts';

/** The store in a data folder: one SQLite file, and a file for each save and level. Nothing is made until it is needed. */
export function openStore(folder: string): Store & { close(): void } {
  const database = new Database(join(folder, 'rpz.sqlite'));
  const levels = new Shelf(join(folder, 'levels'), '.xml', LEVEL_LIMITS.bytes);
  const savesFolder = (player: Player): string => join(folder, 'saves', folderOfPlayer(player));
  const shelves = new Map<Player, Shelf>();
  const saves = (player: Player): Shelf => {
    const shelf = shelves.get(player) ?? new Shelf(savesFolder(player), '.json', SAVE_BYTES);
    shelves.set(player, shelf);
    return shelf;
  };
  const settingsFile = join(folder, 'settings.json');

  return {
    close: () => database.close(),

    putGame: (game) => database.write((sql) => putGame(sql, game)),
    changeGame: (change) => database.write((sql) => changeGame(sql, change)),
    getGame: (id) => database.read(null, (sql) => getGame(sql, id)),
    listGames: (player) => database.read([], (sql) => listGames(sql, player)),
    deleteGame: (id) => database.write((sql) => deleteGame(sql, id)),

    recordResult: (result) => database.write((sql) => recordResult(sql, result)),
    listResults: (player) => database.read([], (sql) => listResults(sql, player)),
    leaderboard: (query) => database.read([], (sql) => leaderboard(sql, query)),

    recordRound: (round) => database.write((sql) => recordRound(sql, round)),
    lifetimeTally: (player) => database.read(NO_ROUNDS, (sql) => lifetimeTally(sql, player)),
    recallRounds: (player, mode, limit) => database.read([], (sql) => recallRounds(sql, player, mode, limit)),
    forgetThrows: (player) => database.write((sql) => forgetThrows(sql, player)),

    // The saves are moved or deleted inside the transaction, so that a failure there leaves the player as they were.
    listPlayers: () => database.read([], listPlayers),
    renamePlayer: (from, to) =>
      database.write((sql) => {
        const outcome = renamePlayer(sql, from, to);
        if (outcome !== 'renamed') return outcome;
        if (existsSync(savesFolder(from))) {
          onFile('write-failed', savesFolder(to), () => renameSync(savesFolder(from), savesFolder(to)));
        }
        replaceLastPlayer(settingsFile, from, to);
        return outcome;
      }),
    removePlayer: (name) =>
      database.write((sql) => {
        removePlayer(sql, name);
        removeFolder(savesFolder(name));
        replaceLastPlayer(settingsFile, name, null);
      }),

    listSaves: async (player) =>
      saves(player)
        .list()
        .sort((a, b) => b.savedAt - a.savedAt),
    getSave: async (player, name) => saves(player).get(name),
    putSave: async (player, name, text) => saves(player).put(name, text),
    deleteSave: async (player, name) => saves(player).delete(name),

    listLevels: async () => levels.list().map(({ name }) => name),
    getLevel: async (name) => levels.get(name),
    putLevel: async (name, xml) => levels.put(name, xml),
    deleteLevel: async (name) => levels.delete(name),

    getSettings: async () => getSettings(settingsFile),
    putSettings: async (settings) => putSettings(settingsFile, settings),
  };
}
