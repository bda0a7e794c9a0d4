// The built club as several processes, killed while members play. RPZ_FAULT_SEED chooses other faults. The seed fixes
// which process is killed and after how many throws, but not what it is doing at that moment.
import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, startPostgres } from '../../scripts/postgres.js';
import { allRows } from '../../src/app/club/client.ts';
import { roundsOf } from '../../src/app/club/duels.ts';
import { newId } from '../../src/core/ids.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { sum } from '../../src/core/sum.ts';
import { RUNG_NAMES } from '../../src/rps/ladder/names.ts';
import { must } from '../support/club.ts';
import { scratchUser } from '../support/scratch.ts';
import { newMember, playDuel, tryLevel } from './faults/members.ts';
import { startProxy } from './faults/proxy.ts';
import { service } from './faults/service.ts';
import { submission } from './samples.ts';

const SEED = process.env.RPZ_FAULT_SEED ?? 'club';
const KILLS = 50;
const PAIRS = 5;
const BOTS = 4;
const LONG = { timeout: 300_000, interval: 250 };

/** Lets the members throw only so often between two kills, which bounds the traffic. */
function allowance() {
  const events = new EventEmitter().setMaxListeners(0);
  let left = 0;
  return {
    async onThrow() {
      if (--left === 0) events.emit('spent');
      if (left <= -PAIRS * 4) await once(events, 'more');
    },
    async spend(throws) {
      left = throws;
      events.emit('more');
      if (throws < Infinity) await once(events, 'spent');
    },
  };
}

test(`nothing is lost or counted twice, and no duel sticks (seed ${SEED})`, {
  timeout: 900_000,
  tags: 'bubblewrap',
}, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const [{ env }, errors, ports] = [scratchUser(), [], [await freePort(), await freePort()]];
  const start = (...args) => service([...args, '--database', postgres.url], env, errors);
  const servers = ports.map((port) => start('serve', '--port', String(port)));
  const processes = [...servers, start('worker'), start('worker')];
  const allUp = () => expect.poll(() => processes.every(({ isUp }) => isUp()), LONG).toBe(true);
  await allUp();

  const proxy = await startProxy(ports, seededRandom(`${SEED} proxy`));
  const ending = new AbortController();
  onTestFinished(() => ending.abort());
  const join = (name) => newMember(proxy.url, name, ending.signal);
  const [author, absent] = [await join('Author'), await join('Absent')];
  const level = (await must(author.publish(submission()))).id;
  const abandoned = newId();
  await must(author.createDuel({ id: abandoned, mode: 'extra', bestOf: 3, pace: 'live' }));
  await must(author.throw({ id: abandoned, round: 1, gesture: 'rock' }));
  await must(absent.takeSeat({ id: abandoned }));

  const noted = { duels: [], tries: [], bots: [] };
  const { onThrow, spend } = allowance();
  let isOver = false;
  async function playOn(_, number) {
    const random = seededRandom(`${SEED} pair ${number}`);
    const pair = [await join(`First ${number}`), await join(`Second ${number}`)];
    for (let duel = null; !isOver; ) {
      duel = await playDuel(pair, random.below(2) === 0 ? duel : null, random, onThrow);
      noted.duels.push(duel);
      const member = pick(random, pair);
      noted.tries.push({ name: member.name, won: await tryLevel(member, level, random) });
    }
    return pair;
  }
  async function enterBot(number) {
    const member = await join(`Bot ${number}`);
    const source = `export const play = () => '${['rock', 'paper', 'scissors'][number % 3]}';`;
    await must(member.enterBot({ file: 'bot.js', source }));
    return member;
  }
  async function makeFaults() {
    const random = seededRandom(`${SEED} faults`);
    const restartAt = 10 + random.below(KILLS - 20);
    for (let kill = 0; kill < KILLS; kill++) {
      if (kill % 12 === 0 && noted.bots.length < BOTS) noted.bots.push(enterBot(noted.bots.length));
      await spend(5 + random.below(30));
      if (kill === restartAt) await postgres.crash().then(postgres.start);
      await pick(random, processes).kill();
      // Otherwise the next kill may come while this one starts, or leave no server at all.
      if (random.below(3) > 0) await allUp();
    }
    isOver = true;
    await spend(Infinity);
  }
  const [, ...pairs] = await Promise.all([makeFaults(), ...Array.from({ length: PAIRS }, playOn)]);

  const ratings = await must(allRows((after) => author.ratings({ after })));
  for (const member of pairs.flat()) {
    const finished = await must(allRows((after) => member.duels({ show: 'finished', after })));
    const own = noted.duels.filter(({ pair }) => pair.includes(member));
    const kept = finished.map((duel) => [duel.id, [duel.ending, roundsOf(duel).map(({ player }) => player)]]);
    const acknowledged = own.map(({ id, pair, throws }) => [id, ['played', throws[pair.indexOf(member)]]]);
    expect(Object.fromEntries(kept)).toEqual(Object.fromEntries(acknowledged));
    expect((await must(member.duels())).rows).toEqual([]);
    const rating = 1000 + sum(finished.map(({ ratingChange }) => ratingChange));
    expect(ratings.find(({ id }) => id === member.id)).toMatchObject({ rating, duels: own.length });
  }

  const wins = noted.tries.filter(({ won }) => won);
  expect(await must(author.level({ id: level }))).toMatchObject({ tries: noted.tries.length, wins: wins.length });
  const board = await must(author.board({ board: `club:${level}` }));
  expect([board.total, board.rows.length]).toEqual(Array(2).fill(1 + new Set(wins.map(({ name }) => name)).size));

  const bots = await Promise.all(noted.bots);
  await expect
    .poll(async () => (await must(author.bots())).rows.map(({ pending }) => pending), LONG)
    .toEqual(Array(BOTS).fill(0));
  for (const member of bots) {
    const { meetings } = await must(member.bot({ member: member.id }));
    expect(meetings.map(({ fault }) => fault)).toEqual(Array(RUNG_NAMES.length + BOTS - 1).fill(null));
  }

  // Read from the list, which unlike the duel's own route doesn't call its time.
  await expect
    .poll(async () => (await must(author.duels({ show: 'finished' }))).rows, LONG)
    .toMatchObject([{ status: 'won', ending: 'timeout' }]);
  expect(errors).toEqual([]);
  expect(Math.min(...Object.values(proxy.counts))).toBeGreaterThan(20);
  const throws = sum(noted.duels.map(({ throws }) => throws.flat().length));
  console.log(
    `${KILLS} kills: ${noted.duels.length} duels, ${throws} throws; requests: ${JSON.stringify(proxy.counts)}`,
  );
});
