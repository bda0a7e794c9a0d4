import { isSamePlayer } from '../../../app/players.ts';
import { forgottenRound } from '../../../app/stored-rounds.ts';
import { freeName, type NameKind } from '../../../core/names.ts';
import type { KnownPlayer } from '../../../core/schemas.ts';
import { getPlayer } from './players.ts';
import { keepBetter } from './results.ts';
import { addRow, getRow, putRow, rivalOf, SETTINGS_KEY } from './rows.ts';
import type { Contents, Owner, Rows, Transact, Transaction } from './tables.ts';

/** Adds a backup to what is there, whole or not at all. Nothing on either side is lost, and a repeat adds nothing. */
export function mergeBackup(transact: Transact, backup: Contents): Promise<void> {
  return transact('readwrite', async (tables) => {
    const here = new Map<Owner, KnownPlayer>();
    for (const player of backup.players) here.set(player.id, await mergePlayer(tables, player));
    const owned = <Row extends { readonly player: Owner }>(row: Row): Row => ({
      ...row,
      player: here.get(row.player)?.id ?? null,
    });
    // What was the guest's may since have been given to a player.
    const ofAttempt = async <Row extends { readonly player: Owner }>(row: Row, attempt: string): Promise<Row> =>
      row.player === null ? { ...row, player: (await getRow(tables, 'games', attempt))?.player ?? null } : owned(row);

    for (const game of backup.games) await mergeGame(tables, await ofAttempt(game, game.attempt));
    for (const ending of backup.endings) await addRow(tables, 'endings', await ofAttempt(ending, ending.attempt));
    for (const result of backup.results) await keepBetter(tables, await ofAttempt(result, result.id));
    for (const round of backup.rounds) await addRow(tables, 'rounds', owned(round));
    for (const tried of backup.tries) await addRow(tables, 'tries', owned(tried));
    for (const save of backup.saves) await mergeNamed(tables, 'saves', owned(save), 'save', ({ text }) => text);
    for (const level of backup.levels) await mergeNamed(tables, 'levels', level, 'level', ({ xml }) => xml);
    for (const bot of backup.bots) await mergeNamed(tables, 'bots', bot, 'bot', ({ source }) => source);
    for (const settings of backup.settings) {
      const last = backup.players.find(({ name }) => isSamePlayer(name, settings.player ?? null));
      const renamed = last && { player: here.get(last.id)?.name };
      await putRow(tables, 'settings', {
        ...settings,
        ...renamed,
        ...(await getRow(tables, 'settings', SETTINGS_KEY)),
      });
    }
  });
}

/** The same player, whatever they are called now; else the one of that very name; else a new one. */
async function mergePlayer(tables: Transaction, player: KnownPlayer): Promise<KnownPlayer> {
  const same = await getPlayer(tables, player);
  if (same) return same;
  const namesake = await getPlayer(tables, player.name);
  if (namesake && isSamePlayer(namesake.name, player.name)) return namesake;
  await putRow(tables, 'players', player);
  return player;
}

/** Of two states of one game the later stays. If they have gone different ways, the backup's becomes a copy. */
async function mergeGame(tables: Transaction, game: Rows['games']): Promise<void> {
  const kept = await rivalOf(tables, 'games', game);
  if (!kept) return putRow(tables, 'games', game);
  if (leadsTo(game, kept) && (kept.moves.length > game.moves.length || kept.at >= game.at)) return;
  // The browser's own moves stay, so that forgotten throws stay forgotten.
  if (leadsTo(kept, game))
    return putRow(tables, 'games', { ...game, moves: game.moves.map((move, index) => kept.moves[index] ?? move) });
  // A revision is as unique as an id, and gives the same copy each time.
  const id = game.revision;
  if (game.id !== id)
    await mergeGame(tables, { ...game, id, attempt: kept.player === game.player ? game.attempt : id });
}

function leadsTo(earlier: Rows['games'], later: Rows['games']): boolean {
  const isSameMove = (move: string, other = ''): boolean =>
    move === other || forgottenRound(move) === other || move === forgottenRound(other);
  const isSameGame = earlier.setup === later.setup && earlier.player === later.player;
  return isSameGame && earlier.moves.every((move, index) => isSameMove(move, later.moves[index]));
}

/** A save, level or bot whose name holds something else gets a number. */
async function mergeNamed<T extends 'saves' | 'levels' | 'bots'>(
  tables: Transaction,
  table: T,
  row: Rows[T],
  kind: NameKind,
  contentOf: (row: Rows[T]) => string,
): Promise<void> {
  const name = await freeName(row.name, kind, async (each) => {
    const kept = await rivalOf(tables, table, { ...row, name: each });
    return !kept || contentOf(kept) === contentOf(row);
  });
  await addRow(tables, table, { ...row, name });
}
