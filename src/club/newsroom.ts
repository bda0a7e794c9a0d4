// Who on this server is listening to what. News from here is also relayed to the other servers, and theirs to here.
import type { Logger } from 'pino';
import type { News, Topic } from '../app/club/news-messages.ts';
import type { ClubClock } from './clock.ts';
import type { Announcer } from './club.ts';
import type { Database } from './data/database.ts';
import { findDuel } from './duels/store.ts';
import { type DuelRecord, viewOf } from './duels/view.ts';
import { holderOf } from './people/people.ts';

export interface Listener {
  readonly person: string;
  readonly keyHash: string;
  readonly line: string | undefined;
  readonly topics: readonly string[];
  send(news: News): void;
  hangUp(): void;
}

/** Between servers. It holds only ids: a server that has someone to tell reads the rest. */
type Notice =
  | readonly ['duel', id: string, answeredLine: string, ...people: (string | null)[]]
  | readonly ['duel-gone', id: string, person: string]
  | readonly ['changed', topic: string]
  | readonly ['keys', person: string];

/** A list that changes all the time is announced this often. */
const TOPIC_MILLISECONDS = 500;

class Groups {
  readonly #groups = new Map<string, Set<Listener>>();

  of(name: string | null): Listener[] {
    return [...((name !== null && this.#groups.get(name)) || [])];
  }

  all(): Listener[] {
    return [...this.#groups.values()].flatMap((group) => [...group]);
  }

  add(name: string, listener: Listener): void {
    this.#groups.set(name, (this.#groups.get(name) ?? new Set()).add(listener));
  }

  remove(name: string, listener: Listener): void {
    const group = this.#groups.get(name);
    if (group?.delete(listener) && group.size === 0) this.#groups.delete(name);
  }
}

export class Newsroom implements Announcer {
  readonly #database: Database;
  readonly #clock: ClubClock;
  readonly #log: Logger;
  readonly #byPerson = new Groups();
  readonly #byTopic = new Groups();
  readonly #dueTopics = new Set<string>();

  constructor(database: Database, clock: ClubClock, log: Logger) {
    this.#database = database;
    this.#clock = clock;
    this.#log = log;
  }

  /** After a gap in the relay, everyone is hung up on: coming back, they ask for what they missed. */
  async hearOtherServers(): Promise<void> {
    await this.#database.relay?.listen(
      (text) => void this.#quietly(async () => this.#deliver(JSON.parse(text))),
      () => {
        for (const listener of this.#byPerson.all()) listener.hangUp();
      },
    );
  }

  listenersOf(person: string): Listener[] {
    return this.#byPerson.of(person);
  }

  add(listener: Listener): void {
    this.#byPerson.add(listener.person, listener);
    for (const topic of listener.topics) this.#byTopic.add(topic, listener);
  }

  remove(listener: Listener): void {
    this.#byPerson.remove(listener.person, listener);
    for (const topic of listener.topics) this.#byTopic.remove(topic, listener);
  }

  duel(duel: DuelRecord, answeredLine = ''): Promise<void> {
    return this.#announce(['duel', duel.row.id, answeredLine, duel.row.person0, duel.row.person1], () =>
      this.#deliverDuel(duel, answeredLine),
    );
  }

  duelGone(id: string, person: string): Promise<void> {
    return this.#announce(['duel-gone', id, person]);
  }

  changed(topic: Topic): Promise<void> {
    return this.#announce(['changed', topic]);
  }

  keysChanged(person: string): Promise<void> {
    return this.#announce(['keys', person]);
  }

  #announce(notice: Notice, deliver = (): Promise<void> => this.#deliver(notice)): Promise<void> {
    return this.#quietly(async () => {
      await deliver();
      await this.#database.relay?.send(JSON.stringify(notice));
    });
  }

  #quietly(work: () => Promise<void>): Promise<void> {
    return work().catch((err: unknown) => this.#log.warn({ err }, 'news not passed on'));
  }

  async #deliver(notice: Notice): Promise<void> {
    const { db } = this.#database;
    switch (notice[0]) {
      case 'duel': {
        const [, id, answeredLine, ...people] = notice;
        const duel = this.#audience(people, answeredLine).length > 0 && (await findDuel(db, id));
        return duel ? this.#deliverDuel(duel, answeredLine) : undefined;
      }
      case 'duel-gone':
        for (const listener of this.#byPerson.of(notice[2])) listener.send({ kind: 'duel-gone', id: notice[1] });
        return;
      case 'changed':
        return this.#deliverTopic(notice[1]);
      case 'keys':
        for (const listener of this.#byPerson.of(notice[1])) {
          if (await holderOf(db, listener.keyHash)) continue;
          listener.send({ kind: 'signed-out' });
          listener.hangUp();
        }
        // The list of members counts their devices.
        this.#deliverTopic('members');
    }
  }

  #audience(people: readonly (string | null)[], answeredLine: string): Listener[] {
    return people.flatMap((person) => this.#byPerson.of(person)).filter(({ line }) => line !== answeredLine);
  }

  async #deliverDuel(duel: DuelRecord, answeredLine: string): Promise<void> {
    const time = await this.#clock.read();
    for (const listener of this.#audience([duel.row.person0, duel.row.person1], answeredLine)) {
      listener.send({ kind: 'duel', duel: viewOf(duel, listener.person, time) });
    }
  }

  #deliverTopic(topic: string): void {
    if (this.#dueTopics.has(topic) || this.#byTopic.of(topic).length === 0) return;
    this.#dueTopics.add(topic);
    setTimeout(() => {
      this.#dueTopics.delete(topic);
      for (const listener of this.#byTopic.of(topic)) listener.send({ kind: 'changed', topic });
    }, TOPIC_MILLISECONDS).unref();
  }
}
