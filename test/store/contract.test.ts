import { setTimeout as pause } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from 'vitest';
import { LawnSession } from '../../src/app/lawn-session.ts';
import { builtInChoice } from '../../src/app/levels.ts';
import type { Store } from '../../src/app/store.ts';
import { change, game, lawnResult, match, round } from './samples.ts';
import { STORES } from './stores.ts';

const AWKWARD_NAMES = ['a/b:c', '../x', 'CON', 'Città 🌻', '=1+1', '<b>Al</b>', "O'Neil; --", '100%41', '__proto__'];
/** Files are ordered by when they were written, which a file system knows only so finely. */
const FILE_CLOCK_TICK_MS = 20;
const ids = (items: { id: string }[]) => items.map(({ id }) => id);
const names = (items: { name: string }[]) => items.map(({ name }) => name);

describe.each(Object.keys(STORES))('%s', (kind) => {
  let open: () => Promise<Store>;
  let store: Store;
  beforeEach(async () => {
    open = await STORES[kind]();
    store = await open();
  });

  test('starts empty, and deleting what is not there is no fault', async () => {
    await store.deleteGame('g1');
    await store.deleteSave('Ada', 'x');
    await store.deleteLevel('x');
    await store.removePlayer('Ada');
    await store.forgetThrows('Ada');
    for (const one of [store.getGame('g1'), store.getSave('Ada', 'x'), store.getLevel('x')])
      expect(await one).toBeNull();
    const lists = [store.listGames('Ada'), store.listResults(null), store.listPlayers(), store.listSaves(null)];
    for (const list of [...lists, store.listLevels(), store.leaderboard({ game: 'rps' })])
      expect(await list).toEqual([]);
    expect(await store.lifetimeTally('Ada')).toEqual({ rounds: 0, wins: 0, draws: 0, losses: 0 });
    expect(await store.getSettings()).toEqual({});
  });

  describe('games', () => {
    test('a game comes back whole in another window, is replaced whole, and is deleted', async () => {
      const whole = game({ player: null, title: 'Città 🌻', moves: ['a', 'b', 'c'] });
      await store.putGame(whole);
      await store.putGame(whole);
      expect(await (await open()).getGame('g1')).toMatchObject(whole);
      await store.putGame(game());
      expect(await store.getGame('g1')).toMatchObject(game());
      await store.deleteGame('g1');
      expect(await store.getGame('g1')).toBeNull();
    });

    test("writing a game drops only that player's moveless games of its kind", async () => {
      await store.putGame(game({ id: 'moved' }));
      await store.putGame(game({ id: 'moveless', moves: [] }));
      await store.putGame(game({ id: 'match', kind: 'rps', moves: [] }));
      await store.putGame(game({ id: 'bobs', player: 'Bob', moves: [] }));
      await store.putGame(game({ id: 'new', player: 'ADA', moves: [] }));
      expect(ids(await store.listGames('Ada'))).toEqual(['new', 'match', 'moved']);
      expect(ids(await store.listGames('Bob'))).toEqual(['bobs']);
    });

    test('a change keeps some moves and appends others, once however often it is sent', async () => {
      await store.putGame(game({ moves: ['a', 'x', 'y'] }));
      expect([await store.changeGame(change()), await store.changeGame(change())]).toEqual([true, true]);
      expect(await store.getGame('g1')).toMatchObject(
        game({ moves: ['a', 'b'], head: '{"n":2}', played: 2, revision: 'r2' }),
      );
    });

    test('a change to a game that is gone, or has moved on, is refused and changes nothing', async () => {
      expect(await store.changeGame(change())).toBe(false);
      expect(await store.getGame('g1')).toBeNull();
      await store.putGame(game({ revision: 'r7' }));
      expect(await store.changeGame(change())).toBe(false);
      expect(await store.getGame('g1')).toMatchObject(game({ revision: 'r7' }));
    });

    test("the list has a player's unfinished games, the last changed first", async () => {
      const before = Date.now();
      for (const id of ['g1', 'g3', 'g2']) await store.putGame(game({ id }));
      await store.putGame(game({ id: 'guests', player: null, moves: [], played: 0 }));
      await store.changeGame(change());
      await store.changeGame(change({ id: 'g3', finished: true }));
      const listed = await store.listGames(' ada ');
      expect(listed).toMatchObject([
        { id: 'g1', kind: 'lawn', title: 'level', played: 2, started: true },
        { id: 'g2' },
      ]);
      expect(listed[0].updatedAt).toBeGreaterThanOrEqual(before);
      expect(await store.listGames(null)).toMatchObject([{ id: 'guests', started: false }]);
    });

    test('of two windows that change a game at once, exactly one succeeds', async () => {
      await store.putGame(game());
      const other = await open();
      const taken = await Promise.all([
        store.changeGame(change({ append: ['mine'] })),
        other.changeGame(change({ append: ['theirs'], revision: 'r3' })),
      ]);
      expect(taken.toSorted()).toEqual([false, true]);
      expect((await store.getGame('g1')).moves).toEqual(['a', taken[0] ? 'mine' : 'theirs']);
    });

    test('two windows that go on with one game end with a game each', async () => {
      const onTrouble = () => expect.unreachable();
      const first = LawnSession.start({ store, onTrouble }, 'Ada', builtInChoice('level'));
      first.play({ kind: 'skip' });
      await first.kept();
      const other = await open();
      const second = LawnSession.resume({ store: other, onTrouble }, await other.getGame(first.id)).value;
      first.play({ kind: 'place', plant: 'sunflower', x: 0, y: 0 });
      second.play({ kind: 'place', plant: 'wallnut', x: 5, y: 4 });
      await Promise.all([first.kept(), second.kept()]);
      expect((await store.getGame(first.id)).moves).toEqual(['skip', 'place sunflower 0 0']);
      expect((await store.getGame(second.id)).moves).toEqual(['skip', 'place wallnut 5 4']);
    });
  });

  describe('results', () => {
    test('one is kept for each game and player: the better', async () => {
      const best = lawnResult({ turns: 20 });
      for (const result of [lawnResult({ won: false }), best, best, lawnResult({ hinted: true, turns: 5 })]) {
        await store.recordResult(result);
      }
      await store.recordResult(lawnResult({ player: 'ADA', turns: 21 }));
      await store.recordResult(lawnResult({ player: null, won: false }));
      expect(await store.listResults('ada')).toEqual([best]);
      expect(await store.listResults(null)).toEqual([lawnResult({ player: null, won: false })]);
    });

    test('the leaderboard ranks named players with a result, and a search keeps the ranks', async () => {
      const wins = { zed: 2, Bob: 1, Ada: 2, Zoë: 1 };
      for (const [name, count] of Object.entries(wins)) {
        for (let index = 0; index < count; index++) await store.recordResult(match(name, `m${index}`));
      }
      await store.recordResult(match('100%', 'lost', false));
      await store.recordResult(match(null, 'guests'));
      await store.recordResult(lawnResult({ player: 'Gardener' }));
      await store.putGame(game({ player: 'Idle' }));
      const ranked = async (query) => (await store.leaderboard(query)).map(({ rank, name }) => `${rank} ${name}`);
      expect(await ranked({ game: 'rps' })).toEqual(['1 Ada', '1 zed', '3 Bob', '3 Zoë', '5 100%']);
      expect(await ranked({ game: 'rps', limit: 2 })).toEqual(['1 Ada', '1 zed']);
      expect(await ranked({ game: 'rps', search: 'OE', limit: 1 })).toEqual(['3 Zoë']);
      expect(await ranked({ game: 'rps', search: '%' })).toEqual(['5 100%']);
      expect(await store.leaderboard({ game: 'lawn' })).toEqual([
        { rank: 1, name: 'Gardener', score: 1, won: 1, played: 1, against: {} },
      ]);
    });
  });

  describe('rounds', () => {
    test('the first record of a round is kept, and all are tallied', async () => {
      const rounds = [round(0), round(0, { result: 'lose' }), round(1, { result: 'draw', mode: 'regular' })];
      for (const one of [...rounds, round(0, { gameId: 'm2', player: 'Bob' })]) await store.recordRound(one);
      expect(await store.lifetimeTally('ADA')).toEqual({ rounds: 2, wins: 1, draws: 1, losses: 0 });
    });

    test('the last rounds of a mode are recalled oldest first, until they are forgotten', async () => {
      const rounds = [round(8), round(9), round(10), round(0, { gameId: 'a-later-match' })];
      for (const one of [...rounds, round(11, { mode: 'regular' })]) await store.recordRound(one);
      expect(await store.recallRounds('ada', 'extra', 3)).toEqual(rounds.slice(1));
      expect(await store.recallRounds('ada', 'extra', 0)).toEqual([]);
      await store.forgetThrows('ada');
      await store.recordRound(round(10));
      await store.recordRound(round(12));
      expect(await store.recallRounds('Ada', 'extra', 10)).toEqual([round(12)]);
      expect((await store.lifetimeTally('Ada')).rounds).toBe(6);
    });
  });

  describe('players', () => {
    async function giveEverything(player: string) {
      await store.putGame(game({ id: `g-${player}`, player }));
      await store.recordResult(match(player, 'm1'));
      await store.recordRound(round(0, { gameId: `m-${player}`, player }));
      await store.putSave(player, 'mine', player);
    }
    const holdings = async (player: string) => [
      (await store.listGames(player)).length,
      (await store.listResults(player)).length,
      (await store.lifetimeTally(player)).rounds,
      (await store.listSaves(player)).length,
    ];

    test('whoever started a game is listed as first given, in order of key', async () => {
      for (const player of ['Zoë', 'bob', 'ZOE\u0308', null, 'Ada']) await store.putGame(game({ player }));
      await store.deleteGame('g1');
      expect(await store.listPlayers()).toEqual(['Ada', 'bob', 'Zoë']);
    });

    test("a new name takes everything along, unless it is another's", async () => {
      await giveEverything('Ada');
      await giveEverything('Bob');
      expect(await store.renamePlayer('Ada', 'BOB')).toBe('name-taken');
      expect(await store.renamePlayer('Eve', 'Eva')).toBe('no-such-player');
      expect(await store.renamePlayer('ada', 'cy')).toBe('renamed');
      expect(await store.renamePlayer('cy', 'Cy')).toBe('renamed');
      expect([await holdings('Ada'), await holdings('Cy')]).toEqual([
        [0, 0, 0, 0],
        [1, 1, 1, 1],
      ]);
      expect((await store.getGame('g-Ada')).player).toBe('Cy');
      expect(await store.getSave('Cy', 'mine')).toBe('Ada');
      expect(names(await store.leaderboard({ game: 'rps' }))).toEqual(['Bob', 'Cy']);
    });

    test('the last player in the settings follows a rename and a removal', async () => {
      await giveEverything('Ada');
      await store.putSettings({ player: 'ada' });
      await store.renamePlayer('Ada', 'Cy');
      expect(await store.getSettings()).toEqual({ player: 'Cy' });
      await store.removePlayer('Cy');
      expect(await store.getSettings()).toEqual({ player: null });
    });

    test('removing a player takes all of theirs, and nothing else', async () => {
      await giveEverything('Ada');
      await giveEverything('Bob');
      await store.removePlayer('ADA');
      await store.removePlayer('ADA');
      expect([await holdings('Ada'), await holdings('Bob')]).toEqual([
        [0, 0, 0, 0],
        [1, 1, 1, 1],
      ]);
      expect(await store.listPlayers()).toEqual(['Bob']);
      expect(names(await store.leaderboard({ game: 'rps' }))).toEqual(['Bob']);
    });
  });

  describe('saves, levels and settings', () => {
    test("saves are each player's own, named as first given, the last written first", async () => {
      for (const name of ['Alpha', 'Gamma', 'Beta', 'ALPHA']) {
        await store.putSave('Ada', name, `by Ada as ${name}`);
        await pause(FILE_CLOCK_TICK_MS);
      }
      await store.putSave(null, 'Alpha', 'by the guest');
      expect(names(await store.listSaves('ada'))).toEqual(['Alpha', 'Beta', 'Gamma']);
      expect(await store.getSave('ada', 'alpha')).toBe('by Ada as ALPHA');
      await store.deleteSave('Ada', 'alpha');
      expect(await store.getSave('Ada', 'Alpha')).toBeNull();
      expect(await store.getSave(null, 'Alpha')).toBe('by the guest');
    });

    test('a bot is told by its name, game and language', async () => {
      const ada = { game: 'rps', language: 'python', name: 'Ada/1.js' };
      const others = [
        { ...ada, game: 'lawn' },
        { ...ada, language: 'javascript' },
      ];
      for (const bot of [ada, ...others]) await store.putBot(bot, `${bot.game} ${bot.language}`);
      await store.putBot({ ...ada, name: 'ADA/1.JS' }, 'città');
      expect(await store.listBots()).toEqual([...others, ada]);
      expect([await store.getBot(ada), await store.getBot(others[0])]).toEqual(['città', 'lawn python']);
      await store.deleteBot(ada);
      expect([await store.listBots(), await store.getBot(ada)]).toEqual([others, null]);
    });

    test('levels are named as first given, in order of key', async () => {
      for (const name of ['beta', 'Gamma', 'Alpha', 'BETA']) await store.putLevel(name, `<${name}/>`);
      expect(await store.listLevels()).toEqual(['Alpha', 'beta', 'Gamma']);
      expect(await store.getLevel('Beta')).toBe('<BETA/>');
      await store.deleteLevel('gamma');
      expect(await store.listLevels()).toEqual(['Alpha', 'beta']);
    });

    test.each(AWKWARD_NAMES)('%s is a name like any other', async (name) => {
      await store.putGame(game({ player: name }));
      await store.putSave(name, name, 'a save');
      await store.putLevel(name, 'a level');
      expect([await store.listPlayers(), names(await store.listSaves(name)), await store.listLevels()]).toEqual([
        [name],
        [name],
        [name],
      ]);
      expect([await store.getSave(name, name), await store.getLevel(name)]).toEqual(['a save', 'a level']);
    });

    test('changing one setting leaves the others', async () => {
      await store.putSettings({ player: 'Ada', mode: 'regular' });
      await store.putSettings({ player: null, mode: undefined });
      expect(await store.getSettings()).toEqual({ player: null, mode: 'regular' });
    });
  });
});
