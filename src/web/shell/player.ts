import { batch, computed, signal } from '@preact/signals';
import { identify, isKnown, playerNameOf } from '../../app/players.ts';
import type { NamedPlayer } from '../../app/records.ts';
import { orElse } from '../../app/store.ts';
import { KnownPlayerSchema, type Player, readJson } from '../../core/schemas.ts';
import { keeping } from '../store/open.ts';
import { storeVersion } from '../store/version.ts';
import { toast } from '../ui/notices.tsx';
import { playerName, remembered } from './settings.ts';
import { shellWords } from './words.ts';

/** The id that goes with the name, as JSON with that name: two tabs may each have written one of the two settings. */
const identity = remembered('identity', (kept) => kept ?? '');
const hasChosen = remembered('hasChosenPlayer', (kept) => kept === 'true');

/** How often the player has been given what the guest had. Each time, the screens read what is theirs again. */
const gains = signal(0);

/** Whoever has just stopped being the guest, until they have been offered what the guest has. */
export const newlyNamed = signal<NamedPlayer>();

/** Who is playing; null for the guest. It is a bare name only while the store can't say who that is. */
export const player = computed((): Player => {
  void gains.value;
  const known = readJson(KnownPlayerSchema, identity.value);
  return known?.name === playerName.value ? known : playerName.value || null;
});

/** Whether this browser has yet to hear from a store. */
export const isFirstVisit = (): boolean => !hasChosen.peek();

function become(who: Player): void {
  batch(() => {
    playerName.value = playerNameOf(who) ?? '';
    identity.value = isKnown(who) ? JSON.stringify({ id: who.id, name: who.name }) : '';
  });
}

export function noteGains(): void {
  gains.value++;
}

export async function playAs(chosen: Player): Promise<void> {
  hasChosen.value = true;
  const who = await identify(keeping, chosen);
  const wasGuest = player.peek() === null;
  become(who);
  newlyNamed.value = (wasGuest && who) || undefined;
  void orElse(keeping, undefined, (store) => store.putSettings({ player: playerNameOf(who) }));
}

/** Learns whether the player has been renamed or removed, in this tab or anywhere else. */
export async function followPlayer(): Promise<void> {
  const who = player.peek();
  const now = await identify(keeping, who);
  if (player.peek() !== who) return;
  become(now);
  if (who !== null && now === null) toast(shellWords.value.nowGuest(playerNameOf(who)));
}

/**
 * At a first visit, the page takes whoever last played on this computer, in the terminal too. Only then: on a later
 * reload it would hand the guest's open game to someone else.
 */
export async function greetLastPlayer(): Promise<void> {
  addEventListener('hashchange', () => void followPlayer());
  storeVersion.subscribe(() => void followPlayer());
  if (hasChosen.value || player.value !== null) return;
  const settings = await orElse(keeping, {}, (store) => store.getSettings());
  const last = await identify(keeping, settings.player ?? null);
  if (!hasChosen.value) become(last);
  hasChosen.value = true;
}
