import { describe, expect, test } from 'vitest';
import { campaignProgress } from '../../src/app/campaign.ts';
import { LawnSession } from '../../src/app/lawn-session.ts';
import { builtInChoice } from '../../src/app/levels.ts';
import { gameToContinue } from '../../src/app/players.ts';
import { StoreError } from '../../src/app/store.ts';
import { view } from '../../src/lawn/index.ts';
import { parseSave, writeSave } from '../../src/lawn/save.ts';
import { findWinningLine } from '../../src/lawn/solver/hint.ts';
import { openStore } from '../../src/node/store/store.ts';
import { unwrap } from '../lawn/scenario.ts';
import { scratch } from '../support/scratch.ts';

const SKIP = { kind: 'skip' };
const LEVEL = { ...builtInChoice('level'), seed: 's' };

function newKeeping() {
  const troubles = [];
  return { store: openStore(scratch()), troubles, onTrouble: (problem) => troubles.push(problem.code) };
}

async function played(session, ...actions) {
  for (const action of actions) unwrap(['undo', 'wait'].includes(action) ? session[action]() : session.play(action));
  await session.kept();
  return session;
}

const resumed = async (keeping, id) => unwrap(LawnSession.resume(keeping, await keeping.store.getGame(id)));
const turnsKept = async ({ store }) => (await store.listGames('Ada')).map((game) => game.played).sort();

describe('a lawn session', () => {
  test('is resumed with its undo position and what was selected', async () => {
    const keeping = newKeeping();
    const session = LawnSession.start(keeping, 'Ada', LEVEL);
    session.select('snowpea');
    await played(session, SKIP, SKIP, SKIP, 'undo', 'undo', 'wait', 'wait', 'undo');
    const again = await resumed(keeping, session.id);
    expect(writeSave(again.game)).toBe(writeSave(session.game));
    expect(view(again.state)).toEqual(view(session.state));
  });

  test('becomes a copy in the second of two windows', async () => {
    const keeping = newKeeping();
    const first = await played(LawnSession.start(keeping, 'Ada', LEVEL), SKIP);
    const second = await resumed(keeping, first.game.id);
    await played(first, SKIP);
    await played(second, SKIP, SKIP, SKIP);
    await played(first, SKIP);
    expect(await turnsKept(keeping)).toEqual([3, 4]);
  });

  test('catches up after a failed write', async () => {
    const keeping = newKeeping();
    const session = await played(LawnSession.start(keeping, 'Ada', LEVEL), SKIP);
    const { changeGame } = keeping.store;
    keeping.store.changeGame = () => Promise.reject(new StoreError({ code: 'write-failed' }));
    await played(session, SKIP, SKIP);
    keeping.store.changeGame = changeGame;
    await played(session, SKIP);
    expect(keeping.troubles).toContain('write-failed');
    expect((await resumed(keeping, session.id)).state.turn).toBe(4);
  });

  test('is not hidden from "continue" by a game that was only looked at', async () => {
    const keeping = newKeeping();
    const session = await played(LawnSession.start(keeping, 'Ada', LEVEL), SKIP);
    await LawnSession.start(keeping, 'Ada', LEVEL).kept();
    expect((await gameToContinue(keeping.store, 'Ada', 'lawn')).id).toBe(session.game.id);
  });

  test('loses no later moves to the loading of an earlier save', async () => {
    const keeping = newKeeping();
    const session = await played(LawnSession.start(keeping, 'Ada', LEVEL), SKIP);
    const save = writeSave(session.game);
    await played(session, SKIP, SKIP);
    await played(await LawnSession.load(keeping, unwrap(parseSave(save, '')), 'Ada'));
    expect(await turnsKept(keeping)).toEqual([1, 3]);
  });

  test('stays hinted when a save from before the hint is loaded', async () => {
    const keeping = newKeeping();
    const session = LawnSession.start(keeping, 'Ada', builtInChoice('first-pea'));
    const save = writeSave(session.game);
    await session.hint(findWinningLine);
    await session.kept();
    expect((await LawnSession.load(keeping, unwrap(parseSave(save, '')), 'Ada')).game.hinted).toBe(true);
  });

  test("loaded by another player leaves its owner's game alone, and is one game however often it is loaded", async () => {
    const keeping = newKeeping();
    const ada = await played(LawnSession.start(keeping, 'Ada', builtInChoice('first-pea')), SKIP);
    const load = (player) => LawnSession.load(keeping, unwrap(parseSave(writeSave(ada.game), '')), player);
    const bob = await load('Bob');
    await bob.hint(findWinningLine);
    await bob.kept();
    expect((await load('Bob')).game).toMatchObject({ id: bob.game.id, hinted: true });
    expect((await load('Ada')).game).toMatchObject({ id: ada.game.id, hinted: false });
    expect(await keeping.store.listGames('Ada')).toMatchObject([{ id: ada.game.id }]);
  });

  test('searches once while its hints are followed, and earns one star for that win', async () => {
    const keeping = newKeeping();
    const session = LawnSession.start(keeping, 'Ada', builtInChoice('first-pea'));
    let searches = 0;
    const search = (...position) => ++searches && findWinningLine(...position);
    while (session.state.status === 'playing') await played(session, (await session.hint(search))[0]);
    expect([searches, session.state.status]).toEqual([1, 'won']);
    expect((await campaignProgress(keeping, 'Ada')).slice(0, 2).map(({ stars }) => stars)).toEqual([1, 0]);
    expect((await campaignProgress(keeping, null))[0].stars).toBe(0);
  });
});
