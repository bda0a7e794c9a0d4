// A club in the test's own process, on loopback. It is on SQLite, but for `npm run test:postgres`.
import { resolve } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { clubClient, newKey } from '../../src/app/club/client.ts';
import { parseLink } from '../../src/app/club/links.ts';
import { NewsLine } from '../../src/app/club/news.ts';
import { openDatabase } from '../../src/club/data/open.ts';
import { endOverdueDuels } from '../../src/club/duels/overdue.ts';
import replay from '../../src/club/lawn/replay-worker.ts';
import { openLog } from '../../src/club/log.ts';
import { serveClub } from '../../src/club/serve.ts';
import { newId } from '../../src/core/ids.ts';
import { scratch } from './scratch.ts';

/** The value of an answer that must not be a refusal. */
export async function must(answer) {
  const result = await answer;
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

/** The code of a refusal, or `ok`. */
export async function codeOf(answer) {
  const result = await answer;
  return result.ok ? 'ok' : result.error.code;
}

/** Where a club can be kept for one test. */
export async function scratchPlace() {
  const server = inject('postgres');
  if (!server) return { dataFolder: scratch() };
  const { default: pg } = await import('pg');
  const name = `club_${newId()}`;
  const run = async (statement) => {
    const client = new pg.Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name}`);
  onTestFinished(() => run(`DROP DATABASE ${name} WITH (FORCE)`));
  return { dataFolder: scratch(), database: new URL(name, server).href };
}

/** The real judge's worker exists only in a build. */
const judgeInProcess = { hear: async (game) => replay(game), close: async () => {} };

/**
 * With `page` it serves the built page too. `runner` plays bots, which are otherwise refused. `place` shares another
 * club's data. The rest are the options of `rpz club serve`.
 */
export async function startClub({
  page = false,
  runner,
  judge = judgeInProcess,
  place,
  interfaces,
  date,
  ...options
} = {}) {
  place ??= await scratchPlace();
  const logs = [];
  const log = openLog({ write: (line) => logs.push(line) }, 'debug');
  let skipped = date === undefined ? 0 : Date.parse(date) - Date.now();
  const now = () => Date.now() + skipped;
  let port = 0;
  let running = null;
  let worker = null;

  async function start(changed = {}) {
    const database = await must(openDatabase(place));
    const pageFolder = page ? resolve(import.meta.dirname, '../../dist/web') : undefined;
    const equipment = { version: '0.0.0', database, judge, runner, pageFolder, log, now, interfaces };
    running = await must(
      serveClub(equipment, { host: '127.0.0.1', port, database: place.database, ...options, ...changed }),
    );
    if (runner && place.database) {
      const { workOnQueue } = await import('../../src/club/bots/shared-queue.ts');
      worker = await workOnQueue(place.database, running.club, runner);
    }
    port ||= JSON.parse(logs.findLast((line) => line.includes('"listening"'))).port;
    return running;
  }

  async function stop() {
    const stopping = running;
    running = null;
    if (stopping) await worker?.stop();
    await stopping?.stop();
    await stopping?.club.database.close();
  }

  const served = await start();
  onTestFinished(stop);
  const url = `http://127.0.0.1:${port}/`;

  /** A client with a key of its own, which the club doesn't know yet. It repeats nothing. */
  function stranger(key = newKey()) {
    const client = clubClient({ url, key }, { patience: 0 });
    return { ...client, news: new NewsLine(client, WebSocket) };
  }

  return {
    url,
    place,
    served,
    ownerLink: served.ownerLink,
    /** Every line that it has logged. */
    logs,
    /** The server's own parts, for what no route shows. */
    inside: () => running.club,
    stranger,
    /** A client who has joined, with their `id`, `name` and `news`. */
    async member(name, invite = options.invite) {
      const client = stranger();
      return { ...client, ...(await must(client.join({ name, invite }))) };
    },
    async owner(name) {
      const client = stranger();
      return { ...client, ...(await must(client.signIn({ token: parseLink(served.ownerLink).value, name }))) };
    },
    stop,
    /** After `stop`: again on the same port and data. */
    async start(changed) {
      const restarted = await start(changed);
      // `fetch` may still hold a connection to the stopped club, and these clients don't try twice.
      await must(clubClient({ url }).health());
      return restarted;
    },
    /** Moves the date on with no beat of the club's clock, as when it is down. */
    skip(seconds) {
      skipped += seconds * 1000;
    },
    /** Lets this much time pass with the club up. */
    async pass(seconds) {
      const { club } = running;
      await club.clock.beat();
      skipped += seconds * 1000;
      await club.database.db
        .updateTable('clock')
        .set((eb) => ({ time: eb('time', '+', seconds * 1000), beatAt: now() }))
        .execute();
      await endOverdueDuels(club);
    },
  };
}

/** A duel between two clients, with both seated. A second who is a stranger sits as the guest "Guest". */
export async function seatedDuel(first, second, rules = {}) {
  const id = newId();
  await must(first.createDuel({ id, mode: 'extra', bestOf: 3, pace: 'live', ...rules }));
  await must(second.takeSeat({ id, name: 'Guest' }));
  return id;
}

/** Plays rounds, each given as the first's gesture and the second's. Gives the duel from the second's side. */
export async function playRounds(first, second, id, rounds) {
  let duel = await must(second.duel({ id }));
  for (const [own, theirs] of rounds) {
    const round = duel.rounds + 1;
    await must(first.throw({ id, round, gesture: own }));
    duel = await must(second.throw({ id, round, gesture: theirs }));
  }
  return duel;
}
