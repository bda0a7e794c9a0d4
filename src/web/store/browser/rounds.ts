import type { NamedPlayer, RoundRecord } from '../../../app/records.ts';
import { forgottenRound } from '../../../app/stored-rounds.ts';
import { newId } from '../../../core/ids.ts';
import type { Player } from '../../../core/schemas.ts';
import type { Mode } from '../../../rps/gestures.ts';
import { addRounds, NO_ROUNDS, type Tally } from '../../../rps/tally.ts';
import { enrol, getPlayer, rowsOf } from './players.ts';
import { addRow, latestFirst, listRows, putRow, unstamped } from './rows.ts';
import { stamp, type Transaction } from './tables.ts';

export async function recordRound(tables: Transaction, round: RoundRecord): Promise<void> {
  const player = await enrol(tables, round.player);
  if (player !== undefined) await addRow(tables, 'rounds', { ...round, player, at: stamp() });
}

export async function lifetimeTally(tables: Transaction, player: NamedPlayer): Promise<Tally> {
  return (await rowsOf(tables, 'rounds', player)).reduce((tally, { result }) => addRounds(tally, result), NO_ROUNDS);
}

export async function recallRounds(
  tables: Transaction,
  who: NamedPlayer,
  mode: Mode,
  limit: number,
): Promise<RoundRecord[]> {
  const player = await getPlayer(tables, who);
  if (!player) return [];
  const rounds = (await listRows(tables, 'rounds', player.id)).filter((round) => round.mode === mode && round.throws);
  return latestFirst(rounds)
    .slice(0, limit)
    .reverse()
    .map((round) => ({ ...unstamped(round), player: player.name }));
}

export async function forgetThrows(tables: Transaction, player: Player): Promise<void> {
  const rounds = (await rowsOf(tables, 'rounds', player)).filter(({ throws }) => throws);
  await Promise.all(rounds.map((round) => putRow(tables, 'rounds', { ...round, throws: null })));
  for (const match of (await rowsOf(tables, 'games', player)).filter(({ kind }) => kind === 'rps')) {
    // By its revision, a window that has the match open learns of it.
    await putRow(tables, 'games', { ...match, moves: match.moves.map(forgottenRound), revision: newId() });
  }
  for (const match of (await rowsOf(tables, 'endings', player)).filter(holdsThrows)) {
    await putRow(tables, 'endings', { ...match, moves: match.moves.map(forgottenRound) });
  }
}

function holdsThrows({ kind, moves }: { readonly kind: string; readonly moves: readonly string[] }): boolean {
  return kind === 'rps' && moves.some((move) => move !== forgottenRound(move));
}
