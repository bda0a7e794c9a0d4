// Who this browser is to the club that serves it.
import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Answer, type ClubClient, clubClient, newKey } from '../../app/club/client.ts';
import { SecretSchema } from '../../app/club/fields.ts';
import { NewsLine } from '../../app/club/news.ts';
import { isUnnamedOwner, type Person, PersonSchema } from '../../app/club/people.ts';
import { type Player, PlayerSchema, readJson } from '../../core/schemas.ts';
import { playAs, player } from '../shell/player.ts';
import { rememberedByAll } from '../shell/settings.ts';
import { SITE } from '../store/host.ts';

const MembershipSchema = v.object({
  key: v.optional(SecretSchema),
  /** As last heard, so that games can wait for their member while the club is away. */
  person: v.optional(PersonSchema),
  /** Whose games on this device are the member's. */
  player: v.optional(PlayerSchema),
  /** A key that has been offered to the club, which may have taken it without the answer getting here. */
  offered: v.optional(SecretSchema),
});
type Membership = v.InferOutput<typeof MembershipSchema>;

// One host may serve several clubs, each under its own path.
const kept = rememberedByAll(`club${SITE.pathname}`, (text) => text ?? '');
const membership = computed((): Membership => readJson(MembershipSchema, kept.value) ?? {});
const key = computed(() => membership.value.key);

function keep(next: Membership): void {
  kept.value = JSON.stringify(next);
}

/** A guest, a member or the owner. */
export const person = computed(() => membership.value.person);
export const member = computed(() => {
  const { person: known, player: local } = membership.value;
  return known && known.role !== 'guest' ? { ...known, player: local } : undefined;
});

/** Set when the club has stopped knowing this device, by someone else's doing. */
export const wasSignedOut = signal(false);

export const club = computed(() => clubClient({ url: SITE.href, key: key.value }));
export const news = computed(() => new NewsLine(club.value, WebSocket));

/** Joins, or takes a seat, under the present key if there is one. */
export function enter<T>(request: (client: ClubClient) => Answer<T>): Answer<T> {
  return offer(key.peek(), request);
}

/** Whoever was signed in stays so unless the link works. */
export function signIn(token: string): Answer<Person> {
  return offer(undefined, (client) => client.signIn({ token }));
}

async function offer<T>(known: string | undefined, request: (client: ClubClient) => Answer<T>): Answer<T> {
  const offered = known ?? membership.peek().offered ?? newKey();
  if (!known) keep({ ...membership.peek(), offered });
  const client = clubClient({ url: SITE.href, key: offered });
  const answer = await request(client);
  if (!answer.ok) return answer;
  const found = await client.me();
  if (!found.ok) return found;
  await playAsMember(found.value);
  become(offered, found.value);
  return answer;
}

/** The header would otherwise go on saying "Guest" to a member. */
export async function playAsMember(who: Person | undefined): Promise<void> {
  if (who && who.role !== 'guest' && !isUnnamedOwner(who) && player.peek() === null) await playAs(who.name);
}

function become(ownKey: string, who: Person): void {
  batch(() => {
    wasSignedOut.value = false;
    keep({ key: ownKey, person: who, player: player.peek() });
  });
}

/** Learns of a new name or rating, of being signed out, and of an offered key that the club did take. */
export async function refreshPerson(): Promise<void> {
  const before = membership.peek();
  const asked = before.key ?? before.offered;
  if (!asked) return;
  const found = await clubClient({ url: SITE.href, key: asked }).me();
  const now = membership.peek();
  if (now.key !== before.key) return;
  if (found.ok) return now.key ? keep({ ...now, person: found.value }) : become(asked, found.value);
  if (found.error.code !== 'not-signed-in' || !now.key) return;
  batch(() => {
    forgetMembership();
    wasSignedOut.value = true;
  });
}

export function forgetMembership(): void {
  batch(() => {
    wasSignedOut.value = false;
    keep({});
  });
}

export function sendGamesOf(local: Player): void {
  keep({ ...membership.peek(), player: local });
}
