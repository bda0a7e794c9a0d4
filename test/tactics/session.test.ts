import { beforeEach, expect, test } from 'vitest';
import type { Keeping } from '../../src/app/store.ts';
import { resultText, rowsOf } from '../../src/app/tactics/result.ts';
import { TacticSession } from '../../src/app/tactics/session.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { parseLine } from '../../src/lawn/solver/line.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { lawnResult } from '../store/samples.ts';
import { MINES, skips, typed } from './samples.ts';

let keeping: Keeping;
beforeEach(() => {
  keeping = { store: storeOnTables(memoryTables()), onTrouble: () => expect.unreachable() };
});

const DAY = 'today:2026-12-26';
const open = (name = 'tactic:mines', player = 'Ada', day = '2026-12-26') =>
  TacticSession.open(keeping, player, { name, tactic: MINES }, day);

async function attempt(session, lines) {
  session.restart();
  for (const move of parseLine(lines)) expect(session.play(move).ok).toBe(true);
  await session.kept();
}
const outcomes = async (player = 'Ada') => (await keeping.store.listTries(player)).map(({ outcome }) => outcome);

test('moves are undone freely until the last, which plays the game out and counts', async () => {
  const session = await open();
  await attempt(session, ['place torchwood 0 0']);
  expect([session.undo().ok, session.undo().ok, await outcomes()]).toEqual([true, false, []]);

  await attempt(session, typed(MINES));
  expect([session.state.status, session.outcome, await outcomes()]).toEqual(['won', 'solved', ['solved']]);
  expect(session.state.turn).toBeGreaterThan(MINES.line.length);
  expect(session.rating.change).toBeGreaterThan(0);
});

test('a failure names the zombie that got through, and only the first attempt moves the rating', async () => {
  const session = await open();
  await attempt(session, skips(MINES));
  expect(session.intruder).toEqual({ id: 0, type: 'basic', x: 6, y: 2 });
  const { rating, change } = session.rating;
  expect(change).toBeLessThan(0);

  await attempt(session, typed(MINES));
  await attempt(session, skips(MINES));
  expect([session.rating.rating, session.attempts, await outcomes()]).toEqual([rating, 2, ['failed', 'solved']]);

  const again = await open();
  await attempt(again, typed(MINES));
  expect([again.isRated, again.rating]).toMatchObject([false, { rating, change: 0 }]);
  expect((await open('tactic:mines', 'Bea')).isRated).toBe(true);
});

test('two windows on one tactic count once', async () => {
  const [first, second] = [await open(), await open()];
  await attempt(first, skips(MINES));
  await attempt(second, typed(MINES));
  expect((await open()).rating.rating).toBe(first.rating.rating);
});

test('a hint forfeits the rating at once, tells the column only when asked again, and backs out of a dead end', async () => {
  const session = await open();
  await attempt(session, ['place potatomine 4 0']);
  expect(session.hint()).toMatchObject({ move: { plant: 'potatomine', y: 2 }, isExact: false, undone: 1 });
  await session.kept();
  expect((await open()).rating.rating).toBeLessThan(900);

  while (session.state.status === 'playing') session.play(session.hint().move);
  await session.kept();
  expect([session.outcome, await outcomes()]).toEqual(['solved', ['hinted', 'solved']]);
  expect(session.rating.change).toBeLessThan(0);

  session.restart();
  expect([session.hint().isExact, session.hint().isExact]).toEqual([false, true]);
});

test('giving up plays a win from the start, and is no solution', async () => {
  const session = await open();
  await attempt(session, ['skip']);
  expect(session.giveUp().at(-1)).toEqual({ kind: 'won' });
  expect(session.moves.map(formatMove)).toEqual(typed(MINES));
  await attempt(session, typed(MINES));
  expect([session.outcome, await outcomes()]).toEqual(['gave-up', ['gave-up']]);
});

test('only the last move has no preview, and only while something is at stake', async () => {
  const session = await open();
  expect(session.canPreview).toBe(true);
  await attempt(session, ['skip']);
  expect(session.canPreview).toBe(false);
  session.giveUp();
  await attempt(session, ['skip']);
  expect(session.canPreview).toBe(true);
});

test("a day's result has a row for each attempt of every visit, and none of the moves", async () => {
  const [first, second] = typed(MINES);
  const morning = await open(DAY);
  await attempt(morning, ['skip', first]);
  await attempt(morning, [first, 'place potatomine 1 2']);
  const evening = await open(DAY);
  evening.hint();
  await attempt(evening, [first, second]);
  expect(rowsOf(evening)).toEqual([['wrong', 'near'], ['right', 'near'], ['hinted'], ['right', 'right']]);

  const later = await open(DAY);
  await attempt(later, skips(MINES));
  expect(resultText(later, 'LINK')).toEqual(['Rock Paper Zombies 2026-12-26', '⬜🟨', '🟩🟨', '💡', '🟩🟩', 'LINK']);
  expect([later.attempts, later.days.streak.current]).toEqual([3, 1]);
});

test('a piece is a stranger until it has been met, in a tactic or a built-in level', async () => {
  const types = async () => (await open('tactic:other')).strangers.map(({ type }) => type);
  expect((await open()).strangers).toMatchObject([
    { type: 'basic', tile: { x: 6, y: 2 } },
    { type: 'newspaper', tile: { x: 8, y: 2 } },
    ...['potatomine', 'cherrybomb', 'torchwood'].map((type) => ({ type, tile: undefined })),
  ]);
  await keeping.store.recordResult(lawnResult({ source: { kind: 'built-in', id: 'first-pea' } }));
  expect(await types()).toEqual(['newspaper', 'potatomine', 'cherrybomb', 'torchwood']);
  await attempt(await open(), skips(MINES));
  expect(await types()).toEqual([]);
});
