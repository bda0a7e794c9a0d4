// What every route works with. None of it holds anything that matters: that is all in the database.
import type { Logger } from 'pino';
import type * as v from 'valibot';
import type { Topic } from '../app/club/news-messages.ts';
import type { Person } from '../app/club/people.ts';
import type { AnswerOf, ROUTES, RouteName } from '../app/club/routes.ts';
import type { ClubClock } from './clock.ts';
import type { Database } from './data/database.ts';
import type { DuelRecord } from './duels/view.ts';
import type { Judge } from './lawn/judge.ts';
import type { Rates } from './rates.ts';

/** Tells those who are listening, on this server and the others. It never fails: news is only a shortcut. */
export interface Announcer {
  /** Not to the `answeredLine`, whose client learns the same from the answer to its request. */
  duel(duel: DuelRecord, answeredLine?: string): Promise<void>;
  duelGone(id: string, person: string): Promise<void>;
  changed(topic: Topic): Promise<void>;
  /** Some of a person's keys may no longer be good. */
  keysChanged(person: string): Promise<void>;
}

export interface BotQueue {
  takesBots(): Promise<boolean>;
  /** There are new bouts. */
  hurry(): void;
}

export interface Club {
  readonly database: Database;
  /** The date, in milliseconds. Deadlines go by `clock`. */
  readonly now: () => number;
  readonly clock: ClubClock;
  readonly rates: Rates;
  readonly announce: Announcer;
  readonly judge: Judge;
  readonly botQueue: BotQueue;
  readonly log: Logger;
}

export interface Caller<Who extends Person | undefined = Person> {
  readonly person: Who;
  readonly keyHash: string;
  readonly address: string;
  /** The name by which they reached the server. */
  readonly host: string;
}

type RouteOf<Name extends RouteName> = (typeof ROUTES)[Name];

/** By the time that one is called, the caller has the route's access and the input fits its schema. */
export type Handlers<Names extends RouteName = RouteName> = {
  readonly [Name in Names]: (
    club: Club,
    input: v.InferOutput<RouteOf<Name>['input']>,
    caller: RouteOf<Name>['access'] extends 'anyone' | 'key' ? Caller<Person | undefined> : Caller,
  ) => Promise<AnswerOf<Name>>;
};
