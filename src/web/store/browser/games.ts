import type { Game, GameChange, GameSummary, NamedPlayer, StoredGame } from '../../../app/records.ts';
import type { Player } from '../../../core/schemas.ts';
import { changed } from '../known-games.ts';
import { enrol, rowsOf } from './players.ts';
import { deleteRow, getRow, latestFirst, listRows, ownedKey, putRow, unstamped } from './rows.ts';
import { type Owner, type Rows, stamp, type Transaction } from './tables.ts';

export async function putGame(tables: Transaction, game: Game): Promise<void> {
  const { id, attempt = id, purpose = 'record', label = null, kind, title, setup } = game;
  const player = await (attempt === id ? enrol(tables, game.player) : ownerOfAttempt(tables, attempt, game.player));
  if (player === undefined) return;
  for (const other of await listRows(tables, 'games', player)) {
    const isEarlierTest = purpose === 'play-test' && other.purpose === purpose && other.attempt !== attempt;
    const isMoveless = other.kind === kind && other.moves.length === 0;
    if (!other.finished && (isEarlierTest || isMoveless)) await deleteRow(tables, 'games', other);
  }
  const { moves, head, played, finished, revision } = game;
  const progress = { moves, head, played, finished, revision, at: stamp() };
  await putRow(tables, 'games', { id, attempt, purpose, label, kind, player, title, setup, ...progress });
}

/** Whoever has the attempt's first game, or else a copy: the guest's window may not know that it was handed over. */
export async function ownerOfAttempt(
  tables: Transaction,
  attempt: string,
  otherwise: Player,
): Promise<Owner | undefined> {
  const first = await getRow(tables, 'games', attempt);
  if (first) return first.player;
  const games = otherwise === null ? await listRows(tables, 'games') : [];
  return games.find((game) => game.attempt === attempt && game.player !== null)?.player ?? enrol(tables, otherwise);
}

export async function changeGame(tables: Transaction, change: GameChange): Promise<boolean> {
  const game = await getRow(tables, 'games', change.id);
  if (game?.revision !== change.from) return game?.revision === change.revision;
  await putRow(tables, 'games', { ...changed(game, change), at: stamp() });
  return true;
}

export async function getGame(tables: Transaction, id: string): Promise<StoredGame | null> {
  const game = await getRow(tables, 'games', id);
  return game ? withOwner(tables, game) : null;
}

export async function listGames(tables: Transaction, player: Player): Promise<GameSummary[]> {
  return latestFirst(await rowsOf(tables, 'games', player))
    .filter(({ finished, purpose }) => !finished && purpose !== 'play-test')
    .map(summaryOf);
}

export async function getAttempt(tables: Transaction, player: Player, attempt: string): Promise<StoredGame[]> {
  const games = (await rowsOf(tables, 'games', player)).filter((game) => game.attempt === attempt);
  return Promise.all(latestFirst(games).map((game) => withOwner(tables, game)));
}

export async function handOver(tables: Transaction, attempt: string, to: NamedPlayer): Promise<boolean> {
  const isOfIt = (row: { readonly attempt: string }): boolean => row.attempt === attempt;
  const games = (await listRows(tables, 'games', null)).filter(isOfIt);
  if (games.length === 0) return (await rowsOf(tables, 'games', to)).some(isOfIt);
  const hasEnded =
    (await listRows(tables, 'endings', null)).some(isOfIt) || (await tables.get('results', ownedKey(null, attempt)));
  const player = hasEnded ? undefined : await enrol(tables, to);
  if (player === undefined) return false;
  for (const game of games) await putRow(tables, 'games', { ...game, player });
  return true;
}

async function withOwner(tables: Transaction, game: Rows['games']): Promise<StoredGame> {
  const owner = game.player === null ? null : ((await getRow(tables, 'players', game.player)) ?? null);
  return { ...unstamped(game), owner, player: owner?.name ?? null };
}

function summaryOf({ id, kind, title, played, moves, at, attempt, purpose, label }: Rows['games']): GameSummary {
  return { id, kind, title, played, started: moves.length > 0, updatedAt: Math.floor(at), attempt, purpose, label };
}
