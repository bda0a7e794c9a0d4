import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LawnSession } from '../../src/app/lawn-session.ts';
import { StoreError } from '../../src/app/store.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { callOn, storeOver } from '../../src/web/store/calls.ts';
import { Outbox } from '../../src/web/store/outbox.ts';
import { change, game } from './samples.ts';

const SKIP = { kind: 'skip' } as const;
const problem = (fault) => ({ code: 'write-failed', file: 'server', fault, detail: '' }) as const;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const aWhile = () => vi.advanceTimersByTimeAsync(5_000);

/** A page whose line to its store can be cut. */
function pageOn(far = storeOnTables(memoryTables())) {
  const page = { far, line: 'up', waiting: [], isAway: false, troubles: [] };
  const send = async (call) => {
    if (page.line === 'silent') return new Promise(() => {});
    if (page.line === 'down') throw new StoreError(problem('unreachable'));
    if (page.line === 'full' && call.operation !== 'getSettings') throw new StoreError(problem('full'));
    const answer = await callOn(far, call);
    if (page.line === 'loses-answers') throw new StoreError(problem('unreachable'));
    return answer;
  };
  const onTrouble = (trouble) => page.troubles.push(trouble);
  const onChange = (writes, isAway) => Object.assign(page, { waiting: JSON.parse(JSON.stringify(writes)), isAway });
  const outbox = new Outbox(send, { onChange, onTrouble });
  const store = storeOver((call) => outbox.call(call));
  const start = () =>
    LawnSession.start({ store, onTrouble }, 'Ada', { level: classicLevel('x', [1]), source: { kind: 'own', id: 'x' } });
  return Object.assign(page, { outbox, store, start });
}

test('a whole game played while the store is away arrives when it is back, with its result', async () => {
  const page = pageOn();
  page.line = 'down';
  const session = page.start();
  while (session.play(SKIP).ok) await session.kept();
  await aWhile();
  expect(page.isAway).toBe(true);
  expect(await page.far.listPlayers()).toEqual([]);

  page.line = 'up';
  await aWhile();
  expect(page).toMatchObject({ isAway: false, waiting: [], troubles: [] });
  expect(await page.far.getGame(session.id)).toMatchObject({ finished: true, played: session.state.turn });
  expect(await page.far.listResults('Ada')).toEqual([{ ...session.verdict, id: session.id, player: 'Ada' }]);
});

test('while the store is away a question fails at once, but a game of this tab can be read', async () => {
  const page = pageOn();
  await page.store.putGame(game());
  page.line = 'down';
  await expect(page.store.listPlayers()).rejects.toMatchObject({ problem: { fault: 'unreachable' } });
  expect(await page.store.changeGame(change())).toBe(true);
  expect(await page.store.changeGame(change({ revision: 'stale' }))).toBe(false);
  expect((await page.store.getGame('g1')).moves).toEqual(['a', 'b']);
});

test('a move whose answer was lost is made once', async () => {
  const page = pageOn();
  await page.store.putGame(game());
  page.line = 'loses-answers';
  await page.store.changeGame(change());
  page.line = 'up';
  await aWhile();
  expect(await page.far.listGames('Ada')).toHaveLength(1);
  expect((await page.far.getGame('g1')).moves).toEqual(['a', 'b']);
});

test('waiting moves become one copy if another window has gone on with the game', async () => {
  const page = pageOn();
  await page.store.putGame(game());
  page.line = 'down';
  await page.store.changeGame(change());
  await page.store.changeGame(change({ from: 'r2', revision: 'r3', keep: 2, append: ['c'] }));
  await page.far.changeGame(change({ revision: 'theirs', append: ['z'] }));
  page.line = 'up';
  await aWhile();
  const games = await Promise.all((await page.far.listGames('Ada')).map(({ id }) => page.far.getGame(id)));
  expect(games.map(({ moves }) => moves.join(''))).toEqual(['abc', 'az']);
});

test('a page that closes on an unanswered move leaves every later move, and the result, to the next', async () => {
  const page = pageOn();
  const session = page.start();
  await session.kept();
  page.line = 'silent';
  while (session.play(SKIP).ok) await vi.advanceTimersByTimeAsync(1);
  page.outbox.setClosing(true);
  await vi.advanceTimersByTimeAsync(0);

  const next = pageOn(page.far);
  next.outbox.add(page.waiting);
  expect(await next.store.getGame(session.id)).toMatchObject({ finished: true, played: session.state.turn });
  expect(await next.store.listResults('Ada')).toEqual([{ ...session.verdict, id: session.id, player: 'Ada' }]);
});

test("a failed write is its caller's to hear of, or is reported if the caller has gone on", async () => {
  const page = pageOn();
  page.line = 'full';
  await expect(page.store.putLevel('a', '')).rejects.toMatchObject({ problem: problem('full') });
  expect(page.troubles).toEqual([]);
  page.line = 'down';
  await page.store.putLevel('a', '');
  page.line = 'full';
  await aWhile();
  expect(page).toMatchObject({ waiting: [], troubles: [problem('full')] });
});
