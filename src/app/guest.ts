// What the guest has played, and its way to a player who gives a name.
import { freeName } from '../core/names.ts';
import { sum } from '../core/sum.ts';
import { campaignProgress } from './campaign.ts';
import { unfinishedGames } from './players.ts';
import type { NamedPlayer } from './records.ts';
import { type Keeping, orElse, type Store } from './store.ts';

export interface GuestHoldings {
  readonly stars: number;
  /** Those with a result, those that can be continued, and tactics. */
  readonly games: number;
  readonly saves: number;
}

/** None if there is nothing to offer. The game that is open goes along anyway, and so isn't counted. */
export async function guestHoldings(keeping: Keeping, openGame?: string): Promise<GuestHoldings | undefined> {
  return orElse(keeping, undefined, async (store) => {
    const [results, unfinished, saves, tries] = await Promise.all([
      store.listResults(null),
      unfinishedGames(store, null),
      store.listSaves(null),
      store.listTries(null),
    ]);
    const attempts = new Set([
      ...results.map(({ id }) => id),
      ...unfinished.flatMap(({ id, attempt }) => (id === openGame ? [] : attempt)),
      ...tries.map(({ puzzle }) => puzzle),
    ]);
    if (attempts.size + saves.length === 0) return undefined;
    const stars = sum((await campaignProgress(keeping, null)).map((stop) => stop.stars));
    return { stars, games: attempts.size, saves: saves.length };
  });
}

/** Moves it all to the player. If it is cut short nothing is lost, and it can be done again. */
export async function bringGuestAlong(store: Store, player: NamedPlayer): Promise<void> {
  await store.adoptGuest(player);
  for (const { name } of (await store.listSaves(null)).toReversed()) {
    const text = await store.getSave(null, name);
    if (text === null) continue;
    await keepSave(store, player, name, text);
    await store.deleteSave(null, name);
  }
}

/** A name that holds another save gets a number. */
async function keepSave(store: Store, player: NamedPlayer, name: string, text: string): Promise<void> {
  const free = await freeName(name, 'save', async (each) => [null, text].includes(await store.getSave(player, each)));
  if ((await store.getSave(player, free)) === null) await store.putSave(player, free, text);
}
