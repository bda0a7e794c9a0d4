import { describe, expect, test } from 'vitest';
import { STORES } from '../store/stores.ts';
import { TwoWindows } from './two-windows/model.ts';

/** The slower stores get fewer runs. RPZ_TEST_RUNS multiplies them all. */
const RUNS = { memory: 8, SQLite: 3, HTTP: 2, IndexedDB: 2 };
const TIMES = Number(process.env.RPZ_TEST_RUNS ?? 1);
const STEPS = 120;

const seeds = (count) => [...Array(count).keys()];

describe.each(Object.keys(STORES))('two windows on %s', (kind) => {
  test.each(seeds(RUNS[kind] * TIMES))('hold to the model from seed %i', async (seed) => {
    await new TwoWindows(await STORES[kind](), `${kind} ${seed}`).run(STEPS);
  });
});

/** Each spoils one operation of a sound store, and names the check that must notice. */
const FAULTS = {
  'playing on erases the ending': [
    'history',
    (store) => ({
      async changeGame(change) {
        const game = await store.getGame(change.id);
        const endings = game?.finished && !change.finished ? await store.listEndings(game.owner) : [];
        for (const { id, attempt } of endings) if (attempt === game.attempt) await store.deleteEnding(id);
        return store.changeGame(change);
      },
    }),
  ],
  'forgetting leaves the throws': ['history', () => ({ forgetThrows: async () => {} })],
  'finishing again earns a second result': [
    'counts',
    (store) => ({
      async recordEnding(ending) {
        const isAgain = (await store.listResults(ending.player)).some(({ id }) => id === ending.attempt);
        if (isAgain) await store.recordResult({ id: ending.id, player: ending.player, ...ending.verdict });
        await store.recordEnding(ending);
      },
    }),
  ],
  'a round goes to whoever has the name': [
    'counts',
    (store) => ({ recordRound: (round) => store.recordRound({ ...round, player: round.player.name }) }),
  ],
  "a window's moves overwrite the other's": [
    'replaced',
    (store) => ({
      async changeGame(change) {
        const game = await store.getGame(change.id);
        return store.changeGame(game?.kind === 'lawn' ? { ...change, from: game.revision } : change);
      },
    }),
  ],
  'a save is written over its neighbour': [
    'replaced',
    (store) => ({
      async putSave(player, name, text) {
        for (const save of [{ name }, ...(await store.listSaves(player))]) await store.putSave(player, save.name, text);
      },
    }),
  ],
};

test.each(Object.entries(FAULTS))('the model notices when %s', async (_, [check, spoil]) => {
  const runs = async () => {
    for (const seed of seeds(RUNS.memory)) {
      const open = await STORES.memory();
      const openSpoilt = () => open().then((store) => ({ ...store, ...spoil(store) }));
      await new TwoWindows(openSpoilt, `memory ${seed}`).run(STEPS);
    }
  };
  await expect(runs()).rejects.toThrow(new RegExp(`^${check}, after`));
});
