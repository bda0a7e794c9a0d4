import { computed } from '@preact/signals';
import { orElse } from '../../app/store.ts';
import type { Player } from '../../core/schemas.ts';
import { keeping } from '../store/open.ts';
import { playerName, remembered } from './settings.ts';

/** Who is playing; null for the guest. */
export const player = computed((): Player => playerName.value || null);

const hasChosen = remembered('hasChosenPlayer', (kept) => kept === 'true');

export function playAs(chosen: Player): void {
  playerName.value = chosen ?? '';
  hasChosen.value = true;
  void orElse(keeping, undefined, (store) => store.putSettings({ player: chosen }));
}

/**
 * At a first visit, the page takes whoever last played on this computer, in the terminal too. Only then: on a later
 * reload it would hand the guest's open game to someone else.
 */
export async function greetLastPlayer(): Promise<void> {
  if (hasChosen.value) return;
  const settings = await orElse(keeping, {}, (store) => store.getSettings());
  if (settings.player && !hasChosen.value && player.value === null) playerName.value = settings.player;
  hasChosen.value = true;
}
