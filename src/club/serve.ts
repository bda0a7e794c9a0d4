import { networkInterfaces } from 'node:os';
import type { Logger } from 'pino';
import type { HostingProblem, Running, ServedClub, ServeOptions } from '../app/club/hosting.ts';
import { USUAL_CROWD } from '../app/club/limits.ts';
import { makeLink } from '../app/club/links.ts';
import { ok, type Result } from '../core/result.ts';
import { ownQueue } from './bots/own-queue.ts';
import type { BotRunner } from './bots/runner.ts';
import { startChore } from './chores.ts';
import { BEAT_MILLISECONDS, ClubClock } from './clock.ts';
import type { Club } from './club.ts';
import type { Database, Db } from './data/database.ts';
import { readSetting, writeSetting } from './data/settings.ts';
import { endOverdueDuels } from './duels/overdue.ts';
import { handlersFor } from './handlers.ts';
import { type Interfaces, reachOf } from './http/addresses.ts';
import { answerOn, clubPage, openPort } from './http/server.ts';
import type { Judge } from './lawn/judge.ts';
import { Newsroom } from './newsroom.ts';
import { issueOwnerLink } from './people/links.ts';
import { findOwner } from './people/people.ts';
import { Rates } from './rates.ts';

/** What a server is made of. Whoever opened the database and the judge closes them. */
export interface Equipment {
  readonly version: string;
  readonly database: Database;
  readonly judge: Judge;
  /** Missing where there is no sandbox. */
  readonly runner: BotRunner | undefined;
  readonly pageFolder: string | undefined;
  readonly log: Logger;
  readonly now?: () => number;
  readonly interfaces?: Interfaces;
}

export async function serveClub(
  equipment: Equipment,
  options: ServeOptions,
): Promise<Result<ServedClub & { club: Club }, HostingProblem>> {
  const { version, database, judge, runner, pageFolder, log, now = Date.now } = equipment;
  const page = pageFolder === undefined ? undefined : clubPage(pageFolder);
  const clock = new ClubClock(database.db, now);
  const newsroom = new Newsroom(database, clock, log);
  await newsroom.hearOtherServers();

  const referee = { database, now, log, announce: newsroom };
  const botQueue =
    options.database === undefined
      ? ownQueue(referee, runner)
      : await (await import('./bots/shared-queue.ts')).sharedQueue(options.database, referee, runner !== undefined);
  const running: Running[] = [botQueue];
  const stop = async (): Promise<void> => {
    for (const part of running.splice(0).toReversed()) await part.stop();
  };

  try {
    const listening = await openPort(options.host, options.port);
    if (!listening.ok) return await stop().then(() => listening);
    const { server, port } = listening.value;
    const { own, others } = reachOf(options.host, port, equipment.interfaces ?? networkInterfaces());
    const club = { ...referee, clock, judge, botQueue, rates: new Rates(options.crowd ?? USUAL_CROWD) };
    const handlers = handlersFor({ version, publicUrl: options.url ?? null, networkUrl: others[0] ?? null });

    // No one is let in before the invitation code is in place.
    const url = options.url ?? own;
    const settled = database.transact((db) => settle(db, url, options.invite, now()));
    const join: typeof handlers.join = (...request) => settled.then(() => handlers.join(...request));
    running.push(
      answerOn(server, { club, handlers: { ...handlers, join }, newsroom, page, proxies: options.proxies ?? 0 }),
    );
    const { invite, ownerLink } = await settled;

    running.push(
      startChore(
        BEAT_MILLISECONDS,
        () => endOverdueDuels(club),
        (err) => log.warn({ err }, 'clock not moved'),
      ),
    );
    log.info({ host: options.host, port, database: database.name }, 'listening');
    const addresses = options.url === undefined ? others : [options.url];
    return ok({ club, url, addresses, invite, ownerLink, takesBots: await botQueue.takesBots(), stop });
  } catch (error) {
    await stop();
    throw error;
  }
}

async function settle(
  db: Db,
  url: string,
  given: string | undefined,
  now: number,
): Promise<Pick<ServedClub, 'invite' | 'ownerLink'>> {
  await writeSetting(db, 'url', url);
  // A service that restarts with its old flag must not bring back a code that the owner has changed since.
  if (given !== undefined && `=${given}` !== (await readSetting(db, 'given-invite'))) {
    await writeSetting(db, 'given-invite', `=${given}`);
    await writeSetting(db, 'invite', given.trim());
  }
  const ownerLink = (await findOwner(db)) ? null : makeLink(url, 'sign-in', (await issueOwnerLink(db, now)).token);
  return { invite: await readSetting(db, 'invite'), ownerLink };
}
