import { batch, computed } from '@preact/signals';
import { identify, isKnown, playerNameOf } from '../../app/players.ts';
import { orElse } from '../../app/store.ts';
import { KnownPlayerSchema, type Player, readJson } from '../../core/schemas.ts';
import { keeping } from '../store/open.ts';
import { playerName, remembered } from './settings.ts';

/** The id that goes with the name, as JSON with that name: two tabs may each have written one of the two settings. */
const identity = remembered('identity', (kept) => kept ?? '');
const hasChosen = remembered('hasChosenPlayer', (kept) => kept === 'true');

/** Who is playing; null for the guest. It is a bare name only while the store can't say who that is. */
export const player = computed((): Player => {
  const known = readJson(KnownPlayerSchema, identity.value);
  return known?.name === playerName.value ? known : playerName.value || null;
});

function become(who: Player): void {
  batch(() => {
    playerName.value = playerNameOf(who) ?? '';
    identity.value = isKnown(who) ? JSON.stringify({ id: who.id, name: who.name }) : '';
  });
}

export async function playAs(chosen: Player): Promise<void> {
  hasChosen.value = true;
  const who = await identify(keeping, chosen);
  become(who);
  void orElse(keeping, undefined, (store) => store.putSettings({ player: playerNameOf(who) }));
}

/** Learns whether the player has been renamed or removed, in this tab or anywhere else. */
export async function followPlayer(): Promise<void> {
  const who = player.peek();
  const now = await identify(keeping, who);
  if (player.peek() === who) become(now);
}

/**
 * At a first visit, the page takes whoever last played on this computer, in the terminal too. Only then: on a later
 * reload it would hand the guest's open game to someone else.
 */
export async function greetLastPlayer(): Promise<void> {
  if (hasChosen.value || player.value !== null) return followPlayer();
  const settings = await orElse(keeping, {}, (store) => store.getSettings());
  const last = await identify(keeping, settings.player ?? null);
  if (!hasChosen.value) become(last);
  hasChosen.value = true;
}
