import { expect, test } from 'vitest';
import { earlierWin, gameFor, isPlayedBy } from '../../src/app/club/finished-games.ts';
import { ClubOutbox } from '../../src/app/club/outbox.ts';
import { LawnSession } from '../../src/app/lawn-session.ts';
import { builtInChoice } from '../../src/app/levels.ts';
import { findPuzzle } from '../../src/app/tactics/puzzles.ts';
import { TacticSession } from '../../src/app/tactics/session.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { findWinningLine } from '../../src/lawn/solver/hint.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { must, startClub } from '../support/club.ts';

const DATE = '2026-12-26';

/** A member, and a device whose finished games go into an outbox. */
async function memberAtPlay() {
  const club = await startClub({ date: `${DATE}T12:00Z` });
  const ada = await club.member('Ada');
  const texts = new Map();
  const shelf = {
    names: async () => [...texts.keys()].reverse(),
    get: async (name) => texts.get(name) ?? null,
    put: async (name, text) => void texts.set(name, text),
    remove: async (name) => void texts.delete(name),
  };
  const outbox = new ClubOutbox(ada, shelf);
  const plain = storeOnTables(memoryTables());
  const sending = (record) => async (finished) => {
    await record(finished);
    const game = await gameFor(keeping, finished);
    if (game) await outbox.add(game);
  };
  const store = { ...plain, recordEnding: sending(plain.recordEnding), recordTry: sending(plain.recordTry) };
  const keeping = { store, onTrouble: expect.unreachable };

  async function win(choice, purpose = 'record') {
    const session = LawnSession.start(keeping, null, choice, purpose);
    for (const move of findWinningLine(session.level, [])) session.play(move);
    await session.kept();
    return session;
  }
  const today = async () =>
    TacticSession.open(keeping, null, await must(findPuzzle({ kind: 'today', id: DATE })), DATE);
  return { club, ada, shelf, outbox, store, win, today };
}

test('a game waits while the club is away, and is then ranked once', async () => {
  const { club, ada, shelf, outbox, win } = await memberAtPlay();
  await club.stop();
  const { state } = await win(builtInChoice('first-pea'));
  expect(await outbox.flush()).toMatchObject({ deliveries: [], waiting: 1, problem: { code: 'club-away' } });

  await club.start();
  const [first, second] = await Promise.all([new ClubOutbox(ada, shelf).flush({ patience: 5000 }), outbox.flush()]);
  expect(first.deliveries[0].answer.value).toMatchObject({ won: true, turns: state.turn, rank: 1 });
  expect(second.deliveries.length).toBeLessThan(2);
  expect(await must(ada.board({ board: 'first-pea' }))).toMatchObject({ total: 1 });
  expect(await shelf.names()).toEqual([]);
});

test('a play-test and a level with no board are not sent, and a refused game holds up no other', async () => {
  const { outbox, win } = await memberAtPlay();
  const choice = builtInChoice('first-pea');
  await win(choice, 'play-test');
  await win({ ...choice, source: { kind: 'own', id: 'first-pea' } });
  await win({ ...choice, level: { ...choice.level, sun: 900 } });
  await win(choice);
  const { deliveries, waiting } = await outbox.flush();
  expect(deliveries.map(({ answer }) => answer.error?.code ?? answer.value.rank)).toEqual(['other-level', 1]);
  expect(waiting).toBe(0);
});

test("the day's puzzle is ranked by its attempts, over every visit", async () => {
  const { ada, outbox, today } = await memberAtPlay();
  const failed = await today();
  while (failed.attempts === 0) failed.play(SKIP);
  await failed.kept();
  const solved = await today();
  for (const move of solved.puzzle.tactic.line) solved.play(move);
  await solved.kept();

  const { deliveries } = await outbox.flush();
  expect(deliveries.map(({ game, answer }) => [game.attempts, answer.value.won])).toEqual([
    [1, false],
    [2, true],
  ]);
  expect((await must(ada.board({ board: `today:${DATE}` }))).you).toMatchObject({ rank: 1, attempts: 2 });
});

test("the day's puzzle is unranked after a hint", async () => {
  const { outbox, today } = await memberAtPlay();
  const session = await today();
  session.hint();
  for (const move of session.puzzle.tactic.line) session.play(move);
  await session.kept();
  expect((await outbox.flush()).deliveries.map(({ answer }) => answer.value)).toMatchObject([
    { won: true, rank: null },
  ]);
});

test('of the games from before joining, the best that would be ranked is offered', async () => {
  const { store, win, today } = await memberAtPlay();
  const choice = builtInChoice('first-pea');
  const offered = (board) => earlierWin(store, null, board);
  await win(choice, 'play-test');
  expect(await offered('first-pea')).toEqual([]);
  const { attemptId } = await win(choice);
  expect(await offered('first-pea')).toMatchObject([{ attempt: attemptId }]);

  const session = await today();
  while (session.attempts === 0) session.play(SKIP);
  await session.kept();
  expect(await offered(`today:${DATE}`)).toEqual([]);
  session.restart();
  for (const move of session.puzzle.tactic.line) session.play(move);
  await session.kept();
  expect(await offered(`today:${DATE}`)).toMatchObject([{ outcome: 'failed' }, { outcome: 'solved' }]);
});

test("another player's games on the device are not the member's", () => {
  const member = { name: 'Ada L.', player: 'Ada' };
  const players = [null, 'ada l.', { id: '1', name: 'Ada' }, 'Bob'];
  expect(players.map((player) => isPlayedBy(member, player))).toEqual([true, true, true, false]);
});
