// The duels that wait for you, kept up to date on every screen.
import { computed, effect, signal } from '@preact/signals';
import type { Duel } from '../../../app/club/duels.ts';
import type { Heard } from '../../../app/club/news.ts';
import { needsYou } from '../../../app/club/standing.ts';
import { club, news, person, refreshPerson } from '../membership.ts';

const duels = signal<ReadonlyMap<string, Duel>>(new Map());
const isKnown = computed(() => person.value !== undefined);

export const waitingDuels = computed(() => [...duels.value.values()].filter(needsYou));

async function hear(heard: Heard): Promise<void> {
  if (heard.kind === 'signed-out') await refreshPerson();
  if (heard.kind === 'duel') learn([heard.duel]);
  if (heard.kind === 'ready' || heard.kind === 'duel-gone') {
    const stale = new Set(duels.peek().values());
    const open = await club.peek().duels();
    if (!open.ok) return;
    duels.value = new Map([...duels.peek()].filter(([, duel]) => !stale.has(duel)));
    learn(open.value.rows);
  }
}

function learn(told: readonly Duel[]): void {
  const known = duels.peek();
  const later = told.filter(({ id, version }) => version >= (known.get(id)?.version ?? 0));
  duels.value = new Map([...known, ...later.map((duel) => [duel.id, duel] as const)]);
}

export function followDuels(): void {
  effect(() => {
    duels.value = new Map();
    return isKnown.value ? news.value.listen(hear) : undefined;
  });
}
