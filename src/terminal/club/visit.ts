import { type Answer, type ClubClient, clubClient } from '../../app/club/client.ts';
import { SIZES } from '../../app/club/limits.ts';
import { type LinkKind, makeLink } from '../../app/club/links.ts';
import { ClubOutbox, type Flush } from '../../app/club/outbox.ts';
import type { Person } from '../../app/club/people.ts';
import type { Terminal } from '../terminal.ts';
import { Keyring, type MemberOptions, type Membership } from './keyring.ts';
import type { MemberWords } from './words.ts';
import { causeOf, clubWords, granted } from './words.ts';

/** Long enough to ride out a restart, and short enough that a wrong address is soon told of. */
export const PATIENCE = { patience: 2_000 };
const LONGEST_FLUSH = 1.5 * SIZES['replay-seconds'] * 1000;

/** One member's dealings with one club, for the length of a command. */
export class Visit {
  readonly terminal: Terminal;
  readonly words: MemberWords;
  readonly keyring: Keyring;
  readonly club: ClubClient;
  #membership: Membership;
  #flush: Promise<Flush> | undefined;

  constructor(terminal: Terminal, keyring: Keyring, membership: Membership) {
    this.terminal = terminal;
    this.words = clubWords(terminal);
    this.keyring = keyring;
    this.club = clubClient(membership, PATIENCE);
    this.#membership = membership;
  }

  /** As whoever `--club` and `--name` mean. Their waiting games go first, so that a board has them. */
  static async open(terminal: Terminal, options: MemberOptions): Promise<Visit> {
    const keyring = await Keyring.open(terminal);
    const [membership] = await keyring.need(options);
    const visit = new Visit(terminal, keyring, membership);
    await visit.sendWaiting();
    return visit;
  }

  get membership(): Membership {
    return this.#membership;
  }

  /** Throws a refusal as a Failure. */
  async ask<T>(request: Answer<T>): Promise<T> {
    return granted(this.terminal, await request);
  }

  async outbox(): Promise<ClubOutbox> {
    return new ClubOutbox(this.club, await this.keyring.gamesOf(this.#membership));
  }

  /** It is tried once in a visit. */
  sendWaiting(signal = AbortSignal.timeout(LONGEST_FLUSH)): Promise<Flush> {
    this.#flush ??= this.#send(signal);
    return this.#flush;
  }

  /** Where others reach the club. */
  async publicUrl(): Promise<string> {
    const { url } = await this.ask(this.club.about());
    await this.#update({ publicUrl: url });
    return url ?? this.club.url;
  }

  async link(kind: LinkKind, value: string): Promise<string> {
    return makeLink(await this.publicUrl(), kind, value);
  }

  /** Notes a name or a role that has changed, here or on another device. */
  learn({ name, role }: Person): Promise<void> {
    return this.#update({ name, role });
  }

  async #send(signal: AbortSignal): Promise<Flush> {
    const flush = await (await this.outbox()).flush({ signal });
    for (const { answer } of flush.deliveries) {
      // A published level is one club's, and its games are offered to each.
      if (answer.ok || answer.error.code === 'no-such-club-level') continue;
      this.terminal.warnOnce(`${this.words.terms.board.refused} ${causeOf(this.terminal, answer.error)}`);
    }
    return flush;
  }

  async #update(change: Partial<Membership>): Promise<void> {
    const updated = { ...this.#membership, ...change };
    if (JSON.stringify(updated) !== JSON.stringify(this.#membership)) await this.keyring.keep(updated);
    this.#membership = updated;
  }
}
