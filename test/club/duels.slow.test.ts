import { describe, expect, onTestFinished, test } from 'vitest';
import { DuelSession } from '../../src/app/club/duel-session.ts';
import { roundsOf } from '../../src/app/club/duels.ts';
import { habitsIn } from '../../src/app/club/habits.ts';
import { newId } from '../../src/core/ids.ts';
import { codeOf, must, playRounds, seatedDuel, startClub } from '../support/club.ts';

const WIN = ['rock', 'scissors'];
const LOSS = ['lizard', 'rock'];
const DRAW = ['spock', 'spock'];
const RULES = { mode: 'extra', bestOf: 3, pace: 'live' };

async function twoMembers() {
  const club = await startClub();
  return { club, ada: await club.member('Ada'), bob: await club.member('Bob') };
}

async function follow(client, id) {
  const session = new DuelSession(client, client.news, await must(client.duel({ id })));
  onTestFinished(() => session.close());
  return session;
}

test('a duel is played out, rated once, and seen by each from their own side', async () => {
  const { ada, bob } = await twoMembers();
  const id = await seatedDuel(ada, bob);
  const bobs = await playRounds(ada, bob, id, [WIN, DRAW, LOSS, WIN]);
  await must(bob.throw({ id, round: 4, gesture: 'scissors' }));
  const adas = await must(ada.duel({ id }));

  expect(adas).toMatchObject({
    status: 'won',
    ending: 'played',
    rounds: 4,
    wins: 2,
    draws: 1,
    losses: 1,
    ratingChange: 53,
  });
  expect(bobs).toMatchObject({
    status: 'lost',
    wins: 1,
    losses: 2,
    ratingChange: -53,
    rival: { name: 'Ada', rating: 1053 },
  });
  expect(roundsOf(bobs).at(-1)).toEqual({ player: 'scissors', opponent: 'rock', result: 'lose' });
  expect((await must(bob.ratings())).rows).toMatchObject([
    { rank: 1, name: 'Ada', rating: 1053, duels: 1 },
    { rank: 2, name: 'Bob', rating: 947, duels: 1 },
  ]);
  expect((await must(bob.rivals())).rows).toMatchObject([{ rival: { name: 'Ada' }, won: 0, lost: 1 }]);
  expect((await must(ada.duels())).rows).toEqual([]);
  expect((await must(ada.duels({ show: 'finished' }))).rows).toEqual([adas]);
  expect(await codeOf(ada.throw({ id, round: 5, gesture: 'rock' }))).toBe('duel-over');
});

test('a throw is told to no one until both are in, and is never changed', async () => {
  const { club, ada, bob } = await twoMembers();
  const owner = await club.owner();
  const id = await seatedDuel(ada, bob);
  const heard = [];
  onTestFinished(bob.news.listen((news) => heard.push(news)));
  await expect.poll(() => heard).toEqual([{ kind: 'ready' }]);

  expect(await must(ada.throw({ id, round: 1, gesture: 'lizard' }))).toMatchObject({ thrown: 'lizard', rounds: 0 });
  await expect.poll(() => heard.at(-1).duel).toMatchObject({ rivalHasThrown: true, thrown: null, throws: '' });
  const seen = await Promise.all([
    ...[bob.duel({ id }), bob.duels(), bob.rivalry({ id }), bob.myData(), bob.takeSeat({ id }), bob.challenge({ id })],
    ...[owner.duel({ id }), owner.rivalry({ id }), owner.myData()],
  ]);
  expect(JSON.stringify([seen, heard, club.logs])).not.toContain('lizard');

  expect(await codeOf(ada.throw({ id, round: 1, gesture: 'lizard' }))).toBe('ok');
  expect(await codeOf(ada.throw({ id, round: 1, gesture: 'rock' }))).toBe('already-thrown');
  expect((await ada.throw({ id, round: 2, gesture: 'rock' })).error).toEqual({ code: 'wrong-round', round: 1 });
  await must(bob.throw({ id, round: 1, gesture: 'rock' }));
  expect(await codeOf(ada.throw({ id, round: 1, gesture: 'paper' }))).toBe('already-thrown');
  expect(await must(ada.throw({ id, round: 1, gesture: 'lizard' }))).toMatchObject({ rounds: 1, thrown: null });
});

test('of simultaneous requests, one takes the seat and one makes the throw', async () => {
  const { club, ada } = await twoMembers();
  const id = newId();
  const made = await Promise.all([1, 2].map(() => must(ada.createDuel({ id, ...RULES, mode: 'regular' }))));
  expect(made[0]).toEqual(made[1]);

  const guests = [1, 2, 3, 4].map(() => club.stranger());
  const seats = await Promise.all(guests.map((guest) => codeOf(guest.takeSeat({ id, name: 'Cy' }))));
  expect(seats.toSorted()).toEqual(['ok', 'seats-taken', 'seats-taken', 'seats-taken']);
  expect(await codeOf(guests[seats.indexOf('seats-taken')].me())).toBe('not-signed-in');

  const gestures = ['rock', 'paper', 'scissors', 'spock'];
  const guest = guests[seats.indexOf('ok')];
  const [theirs, ...own] = await Promise.all(
    [
      guest.throw({ id, round: 1, gesture: 'rock' }),
      ...gestures.map((gesture) => ada.throw({ id, round: 1, gesture })),
    ].map(codeOf),
  );
  expect([theirs, ...own].filter((code) => code === 'ok')).toHaveLength(2);
  expect(roundsOf(await must(ada.duel({ id })))).toMatchObject([
    { player: gestures[own.indexOf('ok')], opponent: 'rock' },
  ]);
  expect(await codeOf(ada.throw({ id, round: 2, gesture: 'spock' }))).toBe('not-in-mode');
});

test("a guest has their duel and its rematches, can't pass for a member, and keeps them on joining", async () => {
  const club = await startClub({ invite: 'moss' });
  const [ada, guest, other] = [await club.member('Ada'), club.stranger(), await club.member('Bob')];
  const id = newId();
  await must(ada.createDuel({ id, ...RULES, bestOf: 1 }));
  await must(ada.throw({ id, round: 1, gesture: 'rock' }));
  expect(await must(guest.challenge({ id }))).toEqual({ host: 'Ada', ...RULES, bestOf: 1, isOpen: true });
  expect(await codeOf(other.createDuel({ id, ...RULES }))).toBe('id-taken');
  expect(await codeOf(guest.takeSeat({ id, name: 'A\u200bDA' }))).toBe('name-taken');
  await must(guest.takeSeat({ id, name: 'Cy' }));
  expect(await codeOf(guest.rematch({ id }))).toBe('no-rematch');
  expect(await must(guest.throw({ id, round: 1, gesture: 'paper' }))).toMatchObject({
    status: 'won',
    ratingChange: null,
  });

  const offer = await must(guest.rematch({ id }));
  expect(offer).toMatchObject({ started: false, seated: true, bestOf: 1, millisecondsLeft: null });
  expect(await must(guest.rematch({ id }))).toEqual(offer);
  expect((await must(ada.duel({ id }))).rematch).toBe(offer.id);
  expect((await must(ada.duels())).rows).toMatchObject([{ id: offer.id, seated: false }]);
  expect(await codeOf(other.takeSeat({ id: offer.id }))).toBe('seats-taken');
  expect(await must(ada.rematch({ id }))).toMatchObject({ id: offer.id, started: true });

  await must(guest.join({ name: 'Cyd', invite: 'moss' }));
  expect(await playRounds(ada, guest, offer.id, [WIN])).toMatchObject({ status: 'lost', ratingChange: -53 });
  expect(await must(ada.rivalry({ id }))).toEqual({ won: 1, lost: 1, throws: ['12', '13'] });
});

test("afterwards, each side's habits", async () => {
  const { ada, bob } = await twoMembers();
  const id = await seatedDuel(ada, bob, { bestOf: 27 });
  await playRounds(ada, bob, id, Array(14).fill(WIN));
  const { yours, theirs } = habitsIn(await must(bob.rivalry({ id })), 'extra');
  expect(JSON.stringify(yours.habits[0])).toContain('scissors');
  expect(JSON.stringify(theirs.habits[0])).toContain('rock');
});

describe('the clock', () => {
  test('starts when both are seated, again with each round, and then the absent side loses', async () => {
    const { club, ada, bob } = await twoMembers();
    const id = newId();
    await must(ada.createDuel({ id, ...RULES }));
    await club.pass(3_600);
    await must(bob.takeSeat({ id }));
    await club.pass(40);
    await playRounds(ada, bob, id, [WIN]);
    await must(bob.throw({ id, round: 2, gesture: 'rock' }));
    const session = await follow(bob, id);
    await club.pass(40);
    expect(await must(ada.duel({ id }))).toMatchObject({ status: 'playing' });
    await club.pass(21);
    expect(await must(session.until(() => false))).toMatchObject({
      status: 'won',
      ending: 'timeout',
      ratingChange: 53,
    });
    expect(await codeOf(ada.throw({ id, round: 2, gesture: 'paper' }))).toBe('duel-over');
  });

  test('makes a duel void with both absent, or with no rival in a week', async () => {
    const { club, ada, bob } = await twoMembers();
    const [live, leisure, lonely] = [
      await seatedDuel(ada, bob),
      await seatedDuel(ada, bob, { pace: 'leisure' }),
      newId(),
    ];
    await must(ada.createDuel({ id: lonely, ...RULES }));
    await must(ada.throw({ id: lonely, round: 1, gesture: 'rock' }));
    const open = async () => (await must(ada.duels())).rows.map(({ id }) => id).sort();
    await club.pass(3 * 86_400 - 100);
    expect(await open()).toEqual([leisure, lonely].sort());
    await club.pass(101);
    expect(await open()).toEqual([lonely]);
    await club.pass(4 * 86_400);
    for (const id of [live, leisure, lonely])
      expect(await must(ada.duel({ id }))).toMatchObject({ status: 'void', ratingChange: null });
    expect(await codeOf(bob.takeSeat({ id: lonely }))).toBe('duel-over');
  });

  test('stands still while the club is down, and a session goes on where it was', async () => {
    const { club, ada, bob } = await twoMembers();
    const id = await seatedDuel(ada, bob);
    const [adas, bobs] = [await follow(ada, id), await follow(bob, id)];
    await must(adas.throw('rock'));
    await club.stop();
    const late = bobs.throw('scissors');
    await expect.poll(() => adas.isAway).toBe(true);
    club.skip(3_600);
    await club.start();
    expect(await must(late)).toMatchObject({ status: 'playing', losses: 1 });
    expect(await must(adas.until(({ rounds }) => rounds === 1))).toMatchObject({ wins: 1 });
    expect(adas.isAway).toBe(false);
  });
});

test('a duel that is given up is lost, or void if it had not begun', async () => {
  const { ada, bob } = await twoMembers();
  const [begun, offered] = [await seatedDuel(ada, bob), newId()];
  await must(ada.createDuel({ id: offered, ...RULES }));
  await must(ada.resign({ id: begun }));
  expect(await must(bob.resign({ id: begun }))).toMatchObject({ status: 'won', ending: 'resigned' });
  expect(await must(ada.resign({ id: offered }))).toMatchObject({ status: 'void', ending: 'cancelled' });
});

test('a session is told when its rival is deleted', async () => {
  const { ada, bob } = await twoMembers();
  const [adas, bobs] = await seatedDuel(ada, bob).then((id) => Promise.all([follow(ada, id), follow(bob, id)]));
  await must(bob.leave());
  expect(await codeOf(adas.until(() => false))).toBe('no-such-duel');
  expect(await codeOf(bobs.until(() => false))).toBe('not-signed-in');
});

test('a throw over the socket keeps the rules of a request, and only while its key is good', async () => {
  const { club, ada, bob } = await twoMembers();
  const [id, owner] = [await seatedDuel(ada, bob), await club.owner()];
  const heard = [];
  for (const { news } of [ada, owner]) onTestFinished(news.listen(({ kind }) => heard.push(kind)));
  await expect.poll(() => heard).toEqual(['ready', 'ready']);

  const rock = { id, round: 1, gesture: 'rock' };
  expect(await owner.news.throw(rock)).toBeNull();
  expect(await ada.news.throw(rock)).toMatchObject({ thrown: 'rock', rivalHasThrown: false });
  expect(await ada.news.throw({ ...rock, gesture: 'paper' })).toBeNull();
  expect(await must(bob.throw({ ...rock, gesture: 'scissors' }))).toMatchObject({ losses: 1 });

  await must(owner.resetKey({ member: ada.id }));
  expect(await ada.news.throw({ ...rock, round: 2 })).toBeNull();
  expect(await must(bob.duel({ id }))).toMatchObject({ rivalHasThrown: false });
});
