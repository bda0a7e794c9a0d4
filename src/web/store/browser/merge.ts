import { isSamePlayer } from '../../../app/players.ts';
import type { StoredGame } from '../../../app/records.ts';
import { clipName, type NameKind } from '../../../core/names.ts';
import type { Backup } from './backup.ts';
import { enrol, getRow, keepBetterResult, putRow, rivalOf, SETTINGS_KEY } from './rows.ts';
import type { Rows, Transact, Transaction } from './tables.ts';

/** Adds a backup to what is there, whole or not at all. Nothing on either side is lost, and a repeat adds nothing. */
export function mergeBackup(transact: Transact, backup: Backup): Promise<void> {
  return transact('readwrite', async (tables) => {
    for (const { name } of backup.players) await enrol(tables, name);
    for (const game of backup.games) await mergeGame(tables, { ...game, player: await enrol(tables, game.player) });
    for (const result of backup.results) await keepBetterResult(tables, result);
    for (const round of backup.rounds) {
      const player = await enrol(tables, round.player);
      if (!(await rivalOf(tables, 'rounds', round))) await putRow(tables, 'rounds', { ...round, player });
    }
    for (const save of backup.saves) await mergeNamed(tables, 'saves', save, 'save', ({ text }) => text);
    for (const level of backup.levels) await mergeNamed(tables, 'levels', level, 'level', ({ xml }) => xml);
    for (const settings of backup.settings) {
      await putRow(tables, 'settings', { ...settings, ...(await getRow(tables, 'settings', SETTINGS_KEY)) });
    }
  });
}

/** Of two states of one game the later stays. If they have gone different ways, the backup's becomes a copy. */
async function mergeGame(tables: Transaction, game: Rows['games']): Promise<void> {
  const kept = await rivalOf(tables, 'games', game);
  if (kept && leadsTo(game, kept) && (kept.moves.length > game.moves.length || kept.at >= game.at)) return;
  if (!kept || leadsTo(kept, game)) return putRow(tables, 'games', game);
  // A revision is as unique as an id, and gives the same copy each time.
  if (game.id !== game.revision) await mergeGame(tables, { ...game, id: game.revision });
}

function leadsTo(earlier: StoredGame, later: StoredGame): boolean {
  const isSameGame = earlier.setup === later.setup && isSamePlayer(earlier.player, later.player);
  return isSameGame && earlier.moves.every((move, index) => move === later.moves[index]);
}

/** A save or level whose name holds something else gets a number. */
async function mergeNamed<T extends 'saves' | 'levels'>(
  tables: Transaction,
  table: T,
  row: Rows[T],
  kind: NameKind,
  contentOf: (row: Rows[T]) => string,
): Promise<void> {
  for (let number = 1; ; number++) {
    const named = { ...row, name: clipName(row.name, kind, number) };
    const kept = await rivalOf(tables, table, named);
    if (!kept) return putRow(tables, table, named);
    if (contentOf(kept) === contentOf(row)) return;
  }
}
