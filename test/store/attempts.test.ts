// What every store promises about who a player is, and what becomes of an attempt.

import { beforeEach, describe, expect, test } from 'vitest';
import type { Store } from '../../src/app/store.ts';
import { change, ending, game, lawnResult, round, tried } from './samples.ts';
import { STORES } from './stores.ts';

const ids = (items) => items.map(({ id }) => id);
const LOST = { ...ending().verdict, won: false };

describe.each(Object.keys(STORES))('%s', (kind) => {
  let store: Store;
  beforeEach(async () => {
    store = await (await STORES[kind]())();
  });

  async function writeEverything(player) {
    await store.putGame(game({ player }));
    await store.recordEnding(ending({ player }));
    await store.recordRound(round(0, { player }));
    await store.putSave(player, 'mine', 'text');
  }
  const holdings = async (player) => [
    (await store.listGames(player)).length,
    (await store.listEndings(player)).length,
    (await store.listResults(player)).length,
    (await store.lifetimeTally(player)).rounds,
    (await store.listSaves(player)).length,
  ];

  test('a player is the same after a rename, and whoever takes the old name is another', async () => {
    const ada = await store.enrolPlayer('Ada');
    await store.renamePlayer('Ada', 'Bea');
    const newcomer = await store.enrolPlayer('Ada');
    await writeEverything(ada);
    expect(await store.getPlayer(ada)).toEqual({ id: ada.id, name: 'Bea' });
    expect([await holdings('Bea'), await holdings(newcomer)]).toEqual([
      [1, 1, 1, 1, 1],
      [0, 0, 0, 0, 0],
    ]);
  });

  test('tries at tactics are kept once and in order, follow a rename, and go with their player', async () => {
    for (const id of ['z', 'a', 'z', 'm']) await store.recordTry(tried({ id }));
    await store.recordTry(tried({ id: 'guest', player: null }));
    await store.recordTry(tried({ id: 'other', player: 'Cy' }));
    const { player: _player, ...first } = tried({ id: 'z' });
    expect((await store.listTries('Ada'))[0]).toEqual(first);

    await store.renamePlayer('Ada', 'Bea');
    await store.adoptGuest('Bea');
    expect([ids(await store.listTries('Bea')), await store.listTries(null)]).toEqual([['z', 'a', 'm', 'guest'], []]);

    const bea = await store.getPlayer('Bea');
    await store.removePlayer(bea);
    await store.recordTry(tried({ id: 'late', player: bea }));
    await store.enrolPlayer('Bea');
    expect([await store.listTries('Bea'), ids(await store.listTries('Cy'))]).toEqual([[], ['other']]);
  });

  test('nothing brings a removed player back, or reaches whoever has their name now', async () => {
    const ada = await store.enrolPlayer('Ada');
    await store.removePlayer(ada);
    await writeEverything(ada);
    expect([await store.getPlayer(ada), await store.listPlayers()]).toEqual([null, []]);
    await writeEverything('Ada');
    await store.removePlayer(ada);
    expect([await holdings('Ada'), await holdings(ada)]).toEqual([
      [1, 1, 1, 1, 1],
      [0, 0, 0, 0, 0],
    ]);
  });

  test.each(['Ada\u200b Byron', '\u2060ada  byron', 'Ada\u00a0Byron\u3164', 'A\u00adda Byron\ufe0f'])(
    '%j is no other player than Ada Byron',
    async (name) => {
      const ada = await store.enrolPlayer('Ada Byron');
      await store.enrolPlayer('Bob');
      expect(await store.enrolPlayer(name)).toEqual(ada);
      expect(await store.renamePlayer('Bob', name)).toBe('name-taken');
    },
  );

  test('each way of finishing an attempt stays as it was, and the attempt counts once', async () => {
    await store.recordEnding(ending({ id: 'lost', verdict: LOST }));
    await store.recordEnding(ending({ id: 'won' }));
    await store.recordEnding(ending({ id: 'won', moves: ['other'], verdict: LOST }));
    await store.recordEnding(ending({ id: 'test', attempt: 'g2', purpose: 'play-test' }));
    await store.recordEnding(ending({ id: 'seen', attempt: 'g3', purpose: 'watching' }));
    expect(ids(await store.listEndings('Ada'))).toEqual(['seen', 'test', 'won', 'lost']);
    expect(await store.getEnding('won')).toEqual({ ...ending({ id: 'won' }), finishedAt: expect.any(Number) });
    expect(await store.listResults('Ada')).toEqual([lawnResult()]);
  });

  test("an attempt's finished game goes with its last ending, and its result stays", async () => {
    await store.putGame(game({ finished: true }));
    for (const id of ['e1', 'e2']) await store.recordEnding(ending({ id }));
    await store.deleteEnding('e1');
    expect(await store.getGame('g1')).not.toBeNull();
    await store.deleteEnding('e2');
    expect([await store.getGame('g1'), await store.listEndings('Ada')]).toEqual([null, []]);
    expect(await store.listResults('Ada')).toEqual([lawnResult()]);
  });

  test('only the latest play-test is kept, and is not listed', async () => {
    for (const id of ['t1', 't2']) await store.putGame(game({ id, purpose: 'play-test' }));
    expect(await store.listGames('Ada')).toEqual([]);
    expect([await store.getGame('t1'), (await store.getGame('t2')).purpose]).toEqual([null, 'play-test']);
  });

  test("a guest's attempt is handed over whole, with what a window that doesn't know adds later", async () => {
    await store.putGame(game({ player: null }));
    expect([await store.handOver('g1', 'Ada'), await store.handOver('g1', 'Ada')]).toEqual([true, true]);
    expect(await store.handOver('g1', 'Bob')).toBe(false);
    await store.putGame(game({ id: 'copy', attempt: 'g1', player: null }));
    await store.recordEnding(ending({ player: null }));
    expect(ids(await store.getAttempt('Ada', 'g1'))).toEqual(['copy', 'g1']);
    expect([await store.listResults('Ada'), await store.listResults(null)]).toEqual([[lawnResult()], []]);
  });

  test("it stays its new owner's when only a copy of it is left", async () => {
    await store.putGame(game({ player: null }));
    await store.putGame(game({ id: 'copy', attempt: 'g1', player: null }));
    await store.handOver('g1', 'Ada');
    await store.deleteGame('g1');
    await store.recordEnding(ending({ player: null }));
    expect([await store.listResults('Ada'), await store.listResults(null)]).toEqual([[lawnResult()], []]);
  });

  test('an attempt that the guest has finished stays theirs, unless all of theirs is adopted', async () => {
    await store.putGame(game({ player: null }));
    await store.recordEnding(ending({ player: null }));
    expect(await store.handOver('g1', 'Ada')).toBe(false);
    await store.adoptGuest('Ada');
    expect(await holdings('Ada')).toEqual([1, 1, 1, 0, 0]);
    expect([await store.listGames(null), await store.listEndings(null), await store.listResults(null)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await store.leaderboard({ game: 'lawn' })).toMatchObject([{ name: 'Ada', score: 1 }]);
  });

  test.each(['Ada', null])('forgetting erases the throws of %s from matches and history', async (player) => {
    const moves = ['rock scissors 0a', 'rock rock 0b', 'paper lizard 0c'];
    await store.putGame(game({ kind: 'rps', player, moves }));
    await store.putGame(game({ id: 'bobs', kind: 'rps', player: 'Bob', moves }));
    await store.recordEnding(ending({ kind: 'rps', player, moves }));
    await store.forgetThrows(player);
    for (const kept of [store.getGame('g1'), store.getEnding('e1')])
      expect((await kept).moves).toEqual(['win', 'draw', 'lose']);
    expect((await store.getGame('bobs')).moves).toEqual(moves);
    expect(await store.changeGame(change())).toBe(false);
  });
});
