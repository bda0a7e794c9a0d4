// This device's keys. Each has a file of its own, so that two commands at once can't lose one another's.
import * as v from 'valibot';
import { type Answer, newKey } from '../../app/club/client.ts';
import { ClubIdSchema, MomentSchema, SecretSchema } from '../../app/club/fields.ts';
import type { Shelf } from '../../app/club/outbox.ts';
import { ROLES } from '../../app/club/people.ts';
import { isTemporary } from '../../app/club/problems.ts';
import { hashOf } from '../../core/hash.ts';
import { nameKey } from '../../core/names.ts';
import { PlayerSchema, readJson } from '../../core/schemas.ts';
import { Failure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { clubWords } from './words.ts';

const MembershipSchema = v.object({
  /** The only address that the key is ever sent to. */
  url: v.string(),
  /** The address in the club's links, where that is another. */
  publicUrl: v.nullable(v.string()),
  key: SecretSchema,
  id: ClubIdSchema,
  name: v.string(),
  role: v.picklist(ROLES),
  /** Who the member is in this device's own games. */
  player: PlayerSchema,
  joinedAt: MomentSchema,
});
export type Membership = v.InferOutput<typeof MembershipSchema>;

const DraftSchema = v.object({ key: SecretSchema });

export interface MemberOptions {
  readonly club?: string | undefined;
  readonly name?: string | undefined;
}

export class Keyring {
  readonly #terminal: Terminal;
  readonly #keys: Shelf;
  readonly #drafts: Shelf;

  private constructor(terminal: Terminal, keys: Shelf, drafts: Shelf) {
    this.#terminal = terminal;
    this.#keys = keys;
    this.#drafts = drafts;
  }

  static async open(terminal: Terminal): Promise<Keyring> {
    const { clubShelf } = terminal.services;
    return new Keyring(terminal, await clubShelf('keys'), await clubShelf('drafts'));
  }

  /** Those that fit, the last joined first. A guest's seat comes after every membership. */
  async find({ club, name }: MemberOptions = {}): Promise<Membership[]> {
    const all = await Promise.all((await this.#keys.names()).map((file) => this.#read(file)));
    const isGuest = ({ role }: Membership): number => Number(role === 'guest');
    // Any club can say that its links have another's address.
    const isAlias = ({ url }: Membership): number => Number(club !== undefined && !isSameUrl(url, club));
    return all
      .filter((membership) => membership !== undefined)
      .filter(({ url, publicUrl }) => club === undefined || [url, publicUrl].some((each) => isSameUrl(each, club)))
      .filter((membership) => name === undefined || nameKey(membership.name) === nameKey(name))
      .sort((a, b) => isAlias(a) - isAlias(b) || isGuest(a) - isGuest(b) || b.joinedAt - a.joinedAt);
  }

  /** The same, but that none is a Failure which says what there is instead. */
  async need(options: MemberOptions): Promise<[Membership, ...Membership[]]> {
    const [first, ...rest] = await this.find(options);
    if (first) return [first, ...rest];
    const words = clubWords(this.#terminal).joining;
    const others = (await this.find()).map((each) => `  ${words.nameAt(each)}`);
    const lines = others.length === 0 ? [words.noClub] : [words.notJoined(options), ...others];
    throw new Failure({ code: 'not-joined' }, [...lines, words.howToJoin].join('\n'));
  }

  keep(membership: Membership): Promise<void> {
    return this.#keys.put(fileOf(membership), `${JSON.stringify(membership, null, 2)}\n`);
  }

  /** Any games that wait stay, for when the member signs in again. */
  forget(membership: Membership): Promise<void> {
    return this.#keys.remove(fileOf(membership));
  }

  gamesOf(membership: Membership): Promise<Shelf> {
    return this.#terminal.services.clubShelf(`games-${fileOf(membership)}`);
  }

  /**
   * Runs a request that gives the club a new key. The key is on the disk first, and stays for the next try at the same
   * `purpose` if no answer comes, since the club may have taken it. `enter` is to `keep` it.
   */
  async withNewKey<T>(url: string, purpose: string, enter: (key: string) => Answer<T>): Answer<T> {
    const file = hashed(url, purpose);
    const { key } = readJson(DraftSchema, (await this.#drafts.get(file)) ?? '') ?? { key: newKey() };
    await this.#drafts.put(file, JSON.stringify({ key }));
    const answer = await enter(key);
    if (answer.ok || !isTemporary(answer.error)) await this.#drafts.remove(file);
    return answer;
  }

  async #read(file: string): Promise<Membership | undefined> {
    const text = await this.#keys.get(file);
    const membership = text === null ? undefined : readJson(MembershipSchema, text);
    if (text !== null && !membership) this.#terminal.warnOnce(clubWords(this.#terminal).joining.damagedKey(file));
    return membership;
  }
}

function isSameUrl(a: string | null, b: string): boolean {
  const plain = (url: string): string => url.replace(/\/\/localhost(?=[:/])/, '//127.0.0.1');
  return a !== null && plain(a) === plain(b);
}

function fileOf({ url, id }: Membership): string {
  return hashed(url, id);
}

function hashed(...parts: readonly string[]): string {
  return hashOf(parts.join('\n')).slice(0, 16);
}
