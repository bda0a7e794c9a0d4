// A member's finished games go to the club by themselves, from whatever screen they were played on.
import { computed, effect, signal } from '@preact/signals';
import { type Finished, gameFor, isPlayedBy } from '../../../app/club/finished-games.ts';
import { ClubOutbox, type Shelf } from '../../../app/club/outbox.ts';
import { unlessRefused } from '../../shell/settings.ts';
import { keeping, watchCalls } from '../../store/open.ts';
import { toast } from '../../ui/notices.tsx';
import { club, member, refreshPerson } from '../membership.ts';
import { clubTerms, describeClubProblem } from '../words.ts';

const RETRY_MS = 5_000;

/** How many games the club couldn't take at the last try. */
export const waiting = signal(0);
/** Rises whenever the club has judged any. */
export const delivered = signal(0);

/** Games that the browser had no room for, which wait for as long as the page lasts. */
const unstored = new Map<string, string>();

function shelfOf(memberId: string): Shelf {
  const prefix = `rpz.unsent.${memberId}.`;
  return {
    names: async () =>
      [...(unlessRefused(() => Object.keys(localStorage)) ?? []), ...unstored.keys()]
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    get: async (name) => unstored.get(prefix + name) ?? unlessRefused(() => localStorage.getItem(prefix + name)),
    put: async (name, text) => {
      if (unlessRefused(() => localStorage.setItem(prefix + name, text)) === null) unstored.set(prefix + name, text);
    },
    remove: async (name) => {
      unstored.delete(prefix + name);
      unlessRefused(() => localStorage.removeItem(prefix + name));
    },
  };
}

const memberId = computed(() => member.value?.id);
const outbox = computed(() => (memberId.value ? new ClubOutbox(club.value, shelfOf(memberId.value)) : undefined));
let retry: ReturnType<typeof setTimeout> | undefined;

async function flush(): Promise<void> {
  const flushed = await outbox.peek()?.flush();
  clearTimeout(retry);
  waiting.value = flushed?.waiting ?? 0;
  if (!flushed) return;
  if (flushed.deliveries.length > 0) delivered.value++;
  for (const { answer } of flushed.deliveries) {
    if (!answer.ok) toast(`${clubTerms.value.board.refused} ${describeClubProblem(answer.error)}`, 'problem');
  }
  if (flushed.problem?.code === 'not-signed-in') void refreshPerson();
  if (flushed.problem) retry = setTimeout(flush, RETRY_MS);
}

export async function send(games: readonly Finished[]): Promise<void> {
  const box = outbox.peek();
  for (const finished of games) {
    const game = await gameFor(keeping, finished);
    if (game) await box?.add(game);
  }
  await flush();
}

export function sendFinishedGames(): void {
  watchCalls(({ operation, args }) => {
    if (operation !== 'recordEnding' && operation !== 'recordTry') return;
    const [finished] = args;
    const sender = member.peek();
    if (sender && isPlayedBy(sender, finished.player)) void send([finished]);
  });
  effect(() => void (outbox.value && flush()));
}

export async function dropWaitingGames(id: string): Promise<void> {
  const shelf = shelfOf(id);
  for (const name of await shelf.names()) await shelf.remove(name);
}
