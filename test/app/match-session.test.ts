import { describe, expect, test } from 'vitest';
import { replayOf } from '../../src/app/match-replay.ts';
import { MatchSession } from '../../src/app/match-session.ts';
import { sittingTally, withMatch } from '../../src/app/sitting.ts';
import { GESTURES_OF, outcome } from '../../src/rps/gestures.ts';
import { Match } from '../../src/rps/match.ts';
import { createOpponent } from '../../src/rps/opponents/built-in.ts';
import { unwrap } from '../lawn/scenario.ts';
import { STORES } from '../store/stores.ts';

const FREE = { mode: 'regular', bestOf: null, opponent: 'mindreader', seed: 's' };
const rocks = (count) => Array(count).fill('rock');
const throwsOf = ({ match }) => match.rounds.map(({ player }) => player);
const answersOf = ({ rounds }) => rounds.map(({ computer }) => computer);

async function played(session, ...gestures) {
  for (const gesture of gestures) unwrap(session.play(gesture));
  await session.kept();
  return session;
}

/** With a look at the sealed throw, which no front end is given. */
const winning = ({ match }) => GESTURES_OF.regular.find((own) => outcome(own, match.sealed.gesture) === 'win');

async function windowsOn(kind) {
  const open = await STORES[kind]();
  const openWindow = async () => ({ store: await open(), onTrouble: (problem) => expect.fail(problem.code) });
  const keeping = await openWindow();
  const { store } = keeping;
  return {
    store,
    start: async (player, setup = {}) => {
      const known = player && (await store.enrolPlayer(player));
      return played(await MatchSession.start(keeping, known, { ...FREE, ...setup }));
    },
    /** The same match in another window. */
    alsoOpen: async ({ id }, options = {}) => {
      const other = await openWindow();
      return unwrap(await MatchSession.resume(other, await other.store.getGame(id), options));
    },
  };
}

test.each(['random', 'rookie', 'mindreader'])(
  '%s goes on after a break as if there had been none',
  async (opponent) => {
    const { start, alsoOpen } = await windowsOn('memory');
    const whole = await played(await start(null, { opponent }), ...rocks(12));
    const half = await played(await start(null, { opponent }), ...rocks(6));
    const rest = await alsoOpen(half);
    expect(rest.match.seal).toBe(half.match.seal);
    await played(rest, ...rocks(6));
    expect(answersOf(rest.match)).toEqual(answersOf(whole.match));
  },
);

describe.each(['SQLite', 'IndexedDB'])('on %s', (kind) => {
  test('a seal that one window has opened is no use in the other, and each throw counts once', async () => {
    const { store, start, alsoOpen } = await windowsOn(kind);
    const first = await played(await start('Ada'), ...rocks(15));
    const second = await alsoOpen(first);
    await played(first, 'rock');
    const cheats = [unwrap(second.play(winning(second))), unwrap(second.play('paper'))];
    await second.kept();
    expect(cheats.map((round) => second.hasTakenBack(round))).toEqual([true, true]);
    expect([second.match.tally, second.match.seal]).toEqual([first.match.tally, first.match.seal]);

    await played(second, 'rock');
    await first.catchUp();
    for (const session of [first, second]) {
      expect(await session.reading()).toMatchObject({ rounds: 17, habits: [{ times: 17, outOf: 17 }] });
    }
    expect((await store.lifetimeTally('Ada')).rounds).toBe(17);
    expect(await store.listGames('Ada')).toMatchObject([{ id: first.id, played: 17 }]);
  });

  test('a match that is lost in one window is not won in the other', async () => {
    const { store, start, alsoOpen } = await windowsOn(kind);
    const first = await start('Ada', { bestOf: 1 });
    const second = await alsoOpen(first);
    await played(
      first,
      GESTURES_OF.regular.find((own) => outcome(own, first.match.sealed.gesture) === 'lose'),
    );
    await played(second, winning(second));
    expect(second.match.status).toBe('lost');
    expect(await store.listResults('Ada')).toMatchObject([{ won: false }]);
    expect(await store.listEndings('Ada')).toHaveLength(1);
  });

  test("a script's match goes on as a copy, whose shared rounds count once", async () => {
    const { store, start, alsoOpen } = await windowsOn(kind);
    const first = await played(await start('Ada'), ...rocks(15));
    const script = await alsoOpen(first, { copies: true });
    await played(first, 'rock');
    await played(script, 'paper');
    expect(throwsOf(await alsoOpen(script))).toEqual([...rocks(15), 'paper']);
    expect(throwsOf(await alsoOpen(first))).toEqual(rocks(16));
    for (const session of [first, script, await alsoOpen(script)]) expect((await session.reading()).rounds).toBe(17);
    expect((await store.lifetimeTally('Ada')).rounds).toBe(17);
  });

  test.each(['Ada', null])('forgetting %s reaches every match, window and replay, and no score', async (player) => {
    const { store, start, alsoOpen } = await windowsOn(kind);
    const finished = await start(player, { bestOf: 1 });
    await played(finished, winning(finished));
    const session = await played(await start(player), ...rocks(20));
    const [other, script] = [await alsoOpen(session), await alsoOpen(session, { copies: true })];
    const { tally, seal } = session.match;
    await session.forget();
    expect([session.match.tally, session.match.seal]).toEqual([tally, seal]);
    expect(await session.reading()).toMatchObject({ kind: 'too-little', rounds: 0 });

    await played(other, 'paper');
    await played(script, 'scissors');
    expect([throwsOf(other), other.match.tally.rounds]).toEqual([['paper'], 21]);
    expect([throwsOf(script), script.match.tally.rounds]).toEqual([['scissors'], 21]);
    for (const { id } of [finished, other, script]) {
      expect((await store.getGame(id)).moves.join()).not.toMatch(/(^|,)rock /);
    }
    const [{ id }] = await store.listEndings(player);
    const { match } = unwrap(replayOf(await store.getEnding(id)));
    expect([match.status, match.results, match.rounds]).toEqual(['won', ['win'], []]);
  });

  test('a mindreader that has not yet played in another window forgets too', async () => {
    const { start, alsoOpen } = await windowsOn(kind);
    const earlier = await played(await start('Ada'), ...rocks(30));
    const waiting = await alsoOpen(await start('Ada'));
    await earlier.forget();
    await waiting.catchUp();
    const { sealed } = waiting.match;
    const stranger = new Match(FREE, createOpponent('mindreader', FREE.mode, FREE), { sealed });
    for (const gesture of rocks(8)) stranger.play(gesture);
    expect(answersOf((await played(waiting, ...rocks(8))).match)).toEqual(answersOf(stranger));
  });

  test('a rename in mid-match leaves one player, and a removal none', async () => {
    const { store, start } = await windowsOn(kind);
    const session = await start('Oldname', { bestOf: 3 });
    await played(session, winning(session));
    await store.renamePlayer('Oldname', 'Newname');
    await played(session, winning(session));
    await session.catchUp();
    expect(session.player.name).toBe('Newname');
    expect(await store.leaderboard({ game: 'rps' })).toMatchObject([{ name: 'Newname', won: 1 }]);

    const next = await played(await session.again(), 'rock');
    await store.removePlayer('Newname');
    await played(next, 'rock');
    expect([next.isPlayerRemoved, await store.listPlayers()]).toEqual([true, []]);
  });

  test("the guest's match goes on under a name with all its rounds, and nobody else's does", async () => {
    const { store, start, alsoOpen } = await windowsOn(kind);
    const session = await played(await start(null), ...rocks(4));
    const other = await alsoOpen(session);
    const [ada, bob] = [await store.enrolPlayer('Ada'), await store.enrolPlayer('Bob')];
    expect([await session.handTo(ada), await session.handTo(bob), await other.handTo(bob)]).toEqual([
      true,
      false,
      false,
    ]);
    await played(session, 'rock');
    expect(await store.lifetimeTally('Ada')).toEqual(session.match.tally);
    expect([await store.listGames(null), other.player]).toEqual([[], ada]);

    const finished = await start(null, { bestOf: 1 });
    await played(finished, winning(finished));
    expect(await finished.handTo(bob)).toBe(false);
  });
});

test("a sitting adds up each player's own matches, each once", async () => {
  const { start, alsoOpen } = await windowsOn('memory');
  const first = await played(await start('Ada'), ...rocks(3));
  const bobs = await played(await start('Bob'), ...rocks(5));
  const second = await played(await start('Ada'), ...rocks(2));
  const sitting = [first, bobs, second].reduce(withMatch, {});
  const resumed = await played(await alsoOpen(first), 'rock');
  expect([second, bobs, resumed].map((session) => sittingTally(sitting, session).rounds)).toEqual([5, 5, 6]);
});
