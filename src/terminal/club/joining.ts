// The three ways in: joining, a sign-in link, and a guest's seat in a duel.
import { type Answer, type ClubClient, clubClient } from '../../app/club/client.ts';
import type { Duel } from '../../app/club/duels.ts';
import { isSecret } from '../../app/club/fields.ts';
import type { ClubLink } from '../../app/club/links.ts';
import { type About, isUnnamedOwner, type Person } from '../../app/club/people.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import { identify, playerNameOf } from '../../app/players.ts';
import { nameKey, parseNewName } from '../../core/names.ts';
import { ok } from '../../core/result.ts';
import { usageFailure } from '../failure.ts';
import { ask, declineIfQuit } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { lastChoices, remember } from '../who.ts';
import { Keyring, type Membership } from './keyring.ts';
import { PATIENCE, Visit } from './visit.ts';
import { causeOf, clubFailure, clubWords, granted } from './words.ts';

export interface JoinOptions {
  readonly name?: string | undefined;
  readonly invite?: string | undefined;
}

export async function joinClub(terminal: Terminal, link: ClubLink, options: JoinOptions): Promise<void> {
  const door = await Door.open(terminal, link.url);
  const visit = await (link.kind === 'sign-in'
    ? door.signIn(link.value, options.name)
    : door.join(options.name, options.invite ?? (link.kind === 'join' ? link.value : undefined)));
  const { name, role, url, player } = visit.membership;
  // So that the next game offers this name, under which it is sent.
  await remember(terminal, { player });
  await visit.sendWaiting();
  const { joining } = visit.words;
  await terminal.report({ ok: true, name, role, club: url }, () => [
    joining.welcome(visit.membership),
    ...terminal.wrap(joining.gamesAreSent(playerNameOf(player) ?? name)),
    ...(isUnnamedOwner(visit.membership) ? [joining.howToRename] : []),
    ...(role === 'owner' ? [joining.howToInvite] : []),
    joining.whatNow,
  ]);
}

/** A club that has answered, at which this device may have no key yet. */
export class Door {
  readonly #terminal: Terminal;
  readonly #keyring: Keyring;
  readonly #url: string;
  readonly #about: About;

  private constructor(terminal: Terminal, keyring: Keyring, url: string, about: About) {
    this.#terminal = terminal;
    this.#keyring = keyring;
    this.#url = url;
    this.#about = about;
  }

  static async open(terminal: Terminal, url: string): Promise<Door> {
    const about = granted(terminal, await clubClient({ url }, PATIENCE).about());
    return new Door(terminal, await Keyring.open(terminal), url, about);
  }

  /** A member who joins again stays who they are, and a guest keeps their duels. */
  async join(givenName: string | undefined, givenInvite: string | undefined): Promise<Visit> {
    let [name, invite] = [givenName, givenInvite];
    for (;;) {
      name ??= await this.#askName();
      const known = await this.#known(name);
      if (known === undefined || known.membership.role === 'guest') invite ??= await this.#askInvite();
      const input = { name, invite };
      const join = (club: ClubClient): Answer<Visit> => this.#admit(club, club.join(input));
      const joined = await (known ? join(known.club) : this.#withNewKey(name, join));
      if (joined.ok) return joined.value;
      if (joined.error.code === 'name-taken' && name !== givenName) name = undefined;
      else if (joined.error.code === 'wrong-invite' && invite !== givenInvite) invite = undefined;
      else throw clubFailure(this.#terminal, joined.error);
      this.#complain(joined.error);
    }
  }

  async signIn(token: string, name: string | undefined): Promise<Visit> {
    if (!isSecret(token)) throw usageFailure(clubWords(this.#terminal).joining.linkCutShort);
    const signIn = (club: ClubClient): Answer<Visit> => this.#admit(club, club.signIn({ token, name }));
    return granted(this.#terminal, await this.#withNewKey(token, signIn));
  }

  /** Whoever this device doesn't know at the club sits as a guest. */
  async takeSeat(id: string, givenName: string | undefined): Promise<{ visit: Visit; duel: Duel }> {
    const known = await this.#known(givenName);
    if (known) return { visit: known, duel: await known.ask(known.club.takeSeat({ id })) };

    if (givenName === undefined) await this.#showChallenge(id);
    for (;;) {
      const name = givenName ?? (await this.#askName());
      const seat = await this.#withNewKey(name, async (club) => {
        const duel = await club.takeSeat({ id, name });
        if (!duel.ok) return duel;
        const visit = await this.#admit(club, club.me());
        return visit.ok ? ok({ visit: visit.value, duel: duel.value }) : visit;
      });
      if (seat.ok) return seat.value;
      if (seat.error.code !== 'name-taken' || name === givenName) throw clubFailure(this.#terminal, seat.error);
      this.#complain(seat.error);
    }
  }

  /** Of an answer that the person is about to be asked for again. */
  #complain(problem: ClubProblem): void {
    const terminal = this.#terminal;
    terminal.print(terminal.wrap(causeOf(terminal, problem)).map(terminal.paint.red));
  }

  #withNewKey<T>(purpose: string, enter: (club: ClubClient) => Answer<T>): Answer<T> {
    const url = this.#url;
    return this.#keyring.withNewKey(url, nameKey(purpose), (key) => enter(clubClient({ url, key }, PATIENCE)));
  }

  /** Someone whose key the club still knows. */
  async #known(name: string | undefined): Promise<Visit | undefined> {
    for (const membership of await this.#keyring.find({ club: this.#url, name })) {
      const visit = new Visit(this.#terminal, this.#keyring, membership);
      const person = await visit.club.me();
      if (!person.ok && person.error.code === 'not-signed-in') continue;
      await visit.learn(granted(this.#terminal, person));
      // They may have taken another name on another device.
      if (name === undefined || nameKey(visit.membership.name) === nameKey(name)) return visit;
    }
    return undefined;
  }

  async #admit({ url, key = '' }: ClubClient, request: Answer<Person>): Answer<Visit> {
    const person = await request;
    if (!person.ok) return person;
    const { id, name, role } = person.value;
    const before = (await this.#keyring.find({ club: url })).find((each) => each.id === id);
    const player = role === 'guest' ? null : await identify(this.#terminal, before?.player ?? name);
    const publicUrl = this.#about.url;
    const membership: Membership = { url, publicUrl, key, id, name, role, player, joinedAt: Date.now() };
    await this.#keyring.keep(membership);
    await this.#dropDeadNamesakes(membership);
    return ok(new Visit(this.#terminal, this.#keyring, membership));
  }

  /** Another key under the same name may be of someone removed, or of an earlier club at that address. */
  async #dropDeadNamesakes({ url, name, id }: Membership): Promise<void> {
    for (const other of await this.#keyring.find({ club: url, name })) {
      const person = other.id === id ? undefined : await clubClient(other, { patience: 0 }).me();
      if (person?.ok === false && person.error.code === 'not-signed-in') await this.#keyring.forget(other);
    }
  }

  /** Nobody gives a name only to hear that the seats are taken. */
  async #showChallenge(id: string): Promise<void> {
    const terminal = this.#terminal;
    const challenge = granted(terminal, await clubClient({ url: this.#url }, PATIENCE).challenge({ id }));
    if (!challenge.isOpen) throw clubFailure(terminal, { code: 'seats-taken' });
    if (terminal.isInteractive) terminal.print(terminal.wrap(clubWords(terminal).duel.challenged(challenge.host)));
  }

  async #askName(): Promise<string> {
    const terminal = this.#terminal;
    const { joining } = clubWords(terminal);
    if (!terminal.isInteractive) throw usageFailure(joining.needsName);
    const last = playerNameOf((await lastChoices(terminal)).player ?? null);
    return ask(terminal, joining.askName(last), (answer) => terminal.unwrap(parseNewName(answer || (last ?? ''))));
  }

  async #askInvite(): Promise<string | undefined> {
    const terminal = this.#terminal;
    if (!this.#about.needsInvite || !terminal.isInteractive) return undefined;
    return ask(terminal, clubWords(terminal).joining.askInvite, (answer) => {
      declineIfQuit(answer);
      return answer;
    });
  }
}
