import { isKnown, isSamePlayer } from '../../../app/players.ts';
import type { NamedPlayer } from '../../../app/records.ts';
import type { Store } from '../../../app/store.ts';
import { newId } from '../../../core/ids.ts';
import { lookKey, nameKey } from '../../../core/names.ts';
import type { KnownPlayer, Player, PlayerName } from '../../../core/schemas.ts';
import { deleteRow, getRow, listRows, OWNED_TABLES, putRow, SETTINGS_KEY } from './rows.ts';
import type { Owner, Rows, Table, Transaction } from './tables.ts';

export async function getPlayer(tables: Transaction, player: NamedPlayer): Promise<KnownPlayer | null> {
  if (isKnown(player)) return (await getRow(tables, 'players', player.id)) ?? null;
  const look = lookKey(player);
  const alike = byName(await listRows(tables, 'players', look));
  return alike.find(({ name }) => isSamePlayer(name, player)) ?? (look === '' ? undefined : alike[0]) ?? null;
}

export function byName<T extends { readonly name: string }>(rows: readonly T[]): T[] {
  const keyed = rows.map((row) => ({ row, key: nameKey(row.name) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ row }) => row);
}

/** Undefined for a player who isn't there. */
export async function ownerOf(tables: Transaction, player: Player): Promise<Owner | undefined> {
  return player === null ? null : (await getPlayer(tables, player))?.id;
}

export async function nameOfOwner(tables: Transaction, owner: Owner): Promise<PlayerName> {
  return owner === null ? null : ((await getRow(tables, 'players', owner))?.name ?? null);
}

export async function rowsOf<T extends Table>(tables: Transaction, table: T, player: Player): Promise<Rows[T][]> {
  const owner = await ownerOf(tables, player);
  return owner === undefined ? [] : listRows(tables, table, owner);
}

/** Whom to write under, for which a new name gets a row. Undefined for a player who has been removed. */
export async function enrol(tables: Transaction, player: Player): Promise<Owner | undefined> {
  return typeof player === 'string' ? (await enrolPlayer(tables, player)).id : ownerOf(tables, player);
}

export async function enrolPlayer(tables: Transaction, name: string): Promise<KnownPlayer> {
  const known = await getPlayer(tables, name);
  const player = known ?? { id: newId(), name };
  if (!known) await putRow(tables, 'players', player);
  return player;
}

export async function renamePlayer(
  tables: Transaction,
  from: NamedPlayer,
  to: string,
): ReturnType<Store['renamePlayer']> {
  const player = await getPlayer(tables, from);
  if (!player) return 'no-such-player';
  if (((await getPlayer(tables, to)) ?? player).id !== player.id) return 'name-taken';
  await putRow(tables, 'players', { id: player.id, name: to });
  await replaceLastPlayer(tables, player.name, to);
  return 'renamed';
}

export async function removePlayer(tables: Transaction, who: NamedPlayer): Promise<void> {
  const player = await getPlayer(tables, who);
  if (!player) return;
  for (const table of OWNED_TABLES) {
    await Promise.all((await tables.list(table, player.id)).map(({ key }) => tables.delete(table, key)));
  }
  await deleteRow(tables, 'players', player);
  await replaceLastPlayer(tables, player.name, null);
}

async function replaceLastPlayer(tables: Transaction, gone: string, player: PlayerName): Promise<void> {
  const settings = await getRow(tables, 'settings', SETTINGS_KEY);
  if (isSamePlayer(settings?.player ?? null, gone)) await putRow(tables, 'settings', { ...settings, player });
}
