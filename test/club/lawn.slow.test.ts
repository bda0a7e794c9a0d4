import { describe, expect, onTestFinished, test } from 'vitest';
import { allRows } from '../../src/app/club/client.ts';
import { sentGameOf } from '../../src/app/club/sending.ts';
import { builtInChoice } from '../../src/app/levels.ts';
import { tacticChoice } from '../../src/app/tactic-levels.ts';
import { parseBoard } from '../../src/club/lawn/board-names.ts';
import { offerResult } from '../../src/club/lawn/results.ts';
import { addPerson } from '../../src/club/people/people.ts';
import { builtInLevel } from '../../src/lawn/built-in.ts';
import { CAMPAIGN_IDS } from '../../src/lawn/campaign.ts';
import { habitPlayer } from '../../src/lawn/generate/habits.ts';
import { hasOpenLanes } from '../../src/lawn/level/open-lanes.ts';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { codeOf, must, startClub } from '../support/club.ts';
import { endless, firstPea, gameOn, onPublished, PEA, smallLevel, submission } from './samples.ts';

const HOUR = 3_600;

async function threeMembers(date) {
  const club = await startClub({ date });
  return { club, ada: await club.member('Ada'), bob: await club.member('Bob'), cy: await club.member('Cy') };
}

const placesOn = async (client, board) =>
  (await must(client.board({ board }))).rows.map(({ rank, name }) => `${rank} ${name}`);

test('no campaign level leaves a lane to the seed, so everyone on a board has played the same', () => {
  expect(CAMPAIGN_IDS.filter((id) => hasOpenLanes(builtInLevel(id)))).toEqual([]);
});

test.each([
  ['today:2027-01-05', '2027-01-04T09:59Z', undefined],
  ['today:2027-01-05', '2027-01-04T10:00Z', '2027-01-06T12:00Z'],
  ['today:2026-11-30', '2027-01-04T10:00Z', undefined],
  ['today:2027-02-30', '2028-01-01T00:00Z', undefined],
  ['today:2027-1-5', '2028-01-01T00:00Z', undefined],
  ['endless:2026-W53', '2027-01-01T00:00Z', '2027-01-04T12:00Z'],
  ['endless:2027-W01', '2027-01-01T00:00Z', undefined],
  ['endless:2027-W53', '2029-01-01T00:00Z', undefined],
  ['endless:mine', '2029-01-01T00:00Z', undefined],
  ['long-night', '2029-01-01T00:00Z', undefined],
])('the board %s, at %s, is over at %s', (name, now, overAt) => {
  expect(parseBoard(name, Date.parse(now))?.overAt).toBe(overAt && Date.parse(overAt));
});

test('a board keeps each best, by mowers and then turns, and leaves out hinted games', async () => {
  const { ada, bob, cy } = await threeMembers();
  const level = smallLevel('Mown', [2]);
  const { id } = await must(ada.publish(submission(level, [...Array(3).fill('skip'), PEA])));
  const board = `club:${id}`;
  let changes = 0;
  onTestFinished(ada.news.watch(`board:${board}`, () => changes++));
  await expect.poll(() => changes).toBe(1);

  expect(await must(bob.sendGame(onPublished(id, level, [])))).toMatchObject({ won: true, mowersUsed: 1, rank: 2 });
  expect(await must(cy.sendGame(onPublished(id, level, [PEA], { hinted: true })))).toMatchObject({
    won: true,
    rank: null,
  });
  expect(await placesOn(ada, board)).toEqual(['1 Ada', '2 Bob']);
  for (const moves of [[PEA], []])
    for (const member of [cy, bob]) await must(member.sendGame(onPublished(id, level, moves)));
  expect(await placesOn(ada, board)).toEqual(['1 Cy', '1 Bob', '3 Ada']);
  await expect.poll(() => changes).toBeGreaterThan(1);
});

test('an edited level, an illegal move or an unfinished game ranks no one', async () => {
  const { ada } = await threeMembers();
  const { level, source } = builtInChoice('first-pea');
  const rich = sentGameOf(gameOn({ level: { ...level, sun: 5_000 }, source }, [PEA, 'place peashooter 1 2']));
  const refusals = [
    [rich, { code: 'other-level' }],
    [
      { ...rich, fingerprint: undefined },
      { code: 'illegal-move', number: 2 },
    ],
    [
      { ...rich, fingerprint: firstPea().fingerprint },
      { code: 'illegal-move', number: 2 },
    ],
    [{ ...firstPea(), moves: PEA }, { code: 'unfinished-game' }],
    [
      { ...firstPea(), moves: `${PEA}\nwait 99999999999` },
      { code: 'illegal-move', number: 2 },
    ],
    [{ ...firstPea(), board: 'level' }, { code: 'no-such-board' }],
    [{ ...firstPea(), board: 'club:none' }, { code: 'no-such-club-level' }],
  ];
  for (const [game, refusal] of refusals) expect((await ada.sendGame(game)).error).toEqual(refusal);
  expect(await must(ada.board({ board: 'first-pea' }))).toMatchObject({ total: 0, showsMoves: false });
});

test('ranks run on from page to page, through ties', async () => {
  const { club, ada } = await threeMembers();
  await club.inside().database.transact(async (db) => {
    for (let index = 0; index < 105; index++) {
      const { id } = await addPerson(db, `Pupil ${index}`, 'member', 0);
      const figures = {
        turns: 1 + Math.floor(index / 40),
        mowersUsed: 0,
        attempts: null,
        late: 0,
        sentAt: 0,
        moves: '',
      };
      await offerResult(db, 'campaign', { board: 'first-pea', person: id, ...figures });
    }
  });
  expect(await must(ada.sendGame(firstPea()))).toMatchObject({ rank: 106 });
  const rows = await must(allRows((after) => ada.board({ board: 'first-pea', after })));
  expect(rows.map(({ rank }) => rank)).toEqual([
    ...Array(40).fill(1),
    ...Array(40).fill(41),
    ...Array(25).fill(81),
    106,
  ]);
  expect(new Set(rows.map(({ member }) => member)).size).toBe(106);
});

describe("others' moves are withheld", () => {
  test('until you have won the level', async () => {
    const { ada, bob } = await threeMembers();
    const game = firstPea();
    await must(ada.sendGame(game));
    const asked = { board: 'first-pea', member: ada.id };
    expect(await must(ada.replay(asked))).toEqual({ name: 'Ada', moves: game.moves });
    expect(JSON.stringify([await bob.board(asked), await bob.myData()])).not.toContain('peashooter');
    expect(await codeOf(bob.replay(asked))).toBe('moves-withheld');
    await must(bob.sendGame(firstPea([PEA], { hinted: true })));
    expect(await must(bob.replay(asked))).toEqual({ name: 'Ada', moves: game.moves });
  });

  test('in Endless, which ranks the longest first, until its week is over everywhere', async () => {
    const { club, ada, bob, cy } = await threeMembers('2027-01-10T23:00Z');
    const player = habitPlayer({ sunflowers: 4, turnsAhead: 6, worry: 'share', heedsWarnings: false });
    const [short, long] = [
      await must(ada.sendGame(endless('2027-W01'))),
      await must(bob.sendGame(endless('2027-W01', player))),
    ];
    expect(long.turns).toBeGreaterThan(short.turns);
    const asked = { board: 'endless:2027-W01', member: bob.id };
    club.skip(12 * HOUR);
    expect(await codeOf(ada.replay(asked))).toBe('moves-withheld');
    club.skip(HOUR);
    await must(cy.sendGame({ ...endless('2027-W01'), moves: (await must(ada.replay(asked))).moves }));
    expect((await must(ada.board(asked))).rows).toMatchObject([
      { rank: 1, name: 'Bob', late: false },
      { rank: 1, name: 'Cy', late: true },
      { rank: 3, name: 'Ada' },
    ]);
  });
});

test("today's puzzle ranks by attempts: no fewer than the club saw, and at the first win", async () => {
  const { ada, bob, cy } = await threeMembers('2027-01-05T12:00Z');
  const choice = await must(tacticChoice({ kind: 'today', id: '2027-01-05' }));
  const attempt = (moves, attempts) => sentGameOf(gameOn(choice, moves), attempts);
  const { line } = dailyTactic('2027-01-05');
  const loss = attempt([], 1);
  for (const game of [loss, loss, attempt(line, 1)]) await must(ada.sendGame(game));
  expect(await must(bob.sendGame(loss))).toMatchObject({ won: false, rank: null });
  expect(await codeOf(bob.replay({ board: loss.board, member: ada.id }))).toBe('moves-withheld');
  for (const game of [attempt(line, 5), attempt(line, 1)]) await must(bob.sendGame(game));
  await must(cy.sendGame(attempt(line)));
  expect((await must(ada.board({ board: 'today:2027-01-05' }))).rows).toMatchObject([
    { rank: 1, name: 'Cy', attempts: 1 },
    { rank: 2, name: 'Ada', attempts: 2 },
    { rank: 3, name: 'Bob', attempts: 5 },
  ]);
});

describe('a published level', () => {
  test("needs its author's own win, and is published once", async () => {
    const { ada, bob } = await threeMembers();
    expect(await codeOf(ada.publish(submission(smallLevel(), [])))).toBe('not-won');
    expect(await codeOf(ada.publish(submission(smallLevel(), [PEA], { hinted: true })))).toBe('hinted-win');
    expect(await codeOf(ada.publish({ ...submission(), xml: '<LevelInfo' }))).toBe('unreadable-level');

    const name = `<b>'; DROP TABLE levels; --`;
    const level = { ...smallLevel(name), author: 'Bob' };
    const [first, second] = await Promise.all([1, 2].map(() => must(ada.publish(submission(level)))));
    expect(second).toEqual(first);
    expect((await must(bob.levels())).rows).toMatchObject([
      { name, author: 'Ada', tries: 0, record: { name: 'Ada' }, youWon: false },
    ]);
    expect((await must(bob.level(first))).xml).not.toContain('Bob');
  });

  test('counts each attempt and like once, and is listed by new, liked and hardest', async () => {
    const { club, ada, bob, cy } = await threeMembers();
    const ids = {};
    for (const name of ['Hard', 'Liked', 'New']) {
      ids[name] = (await must(ada.publish(submission(smallLevel(name))))).id;
      club.skip(1);
    }
    const play = (member, name, moves, id) =>
      must(member.sendGame(onPublished(ids[name], smallLevel(name), moves, { id })));
    await Promise.all([
      play(bob, 'Hard', [], 'a'),
      play(bob, 'Hard', [], 'a'),
      play(cy, 'Hard', [], 'a'),
      play(ada, 'Hard', [], 'a'),
    ]);
    for (const moves of [[], [PEA], [PEA], []]) await play(bob, 'Liked', moves, 'b');
    await Promise.all([bob, bob, cy].map((member) => must(member.like({ id: ids.Liked, likes: true }))));
    await must(cy.like({ id: ids.New, likes: false }));

    const listed = async (order) => (await must(bob.levels({ order }))).rows;
    expect(await listed('new')).toMatchObject([{ name: 'New', likes: 0 }, { name: 'Liked' }, { name: 'Hard' }]);
    expect((await listed('liked'))[0]).toMatchObject({
      name: 'Liked',
      tries: 1,
      wins: 1,
      likes: 2,
      youLike: true,
      youWon: true,
    });
    expect(await listed('hardest')).toMatchObject([
      { name: 'Hard', tries: 2, wins: 0 },
      { name: 'New' },
      { name: 'Liked' },
    ]);

    await must(ada.removeLevel({ id: ids.Liked }));
    expect(await codeOf(bob.board({ board: `club:${ids.Liked}` }))).toBe('no-such-club-level');
    expect((await must(bob.myData())).results).toEqual([]);
  });
});
