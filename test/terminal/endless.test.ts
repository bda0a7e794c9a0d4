import { afterEach, expect, test, vi } from 'vitest';
import { computer } from '../support/computer.ts';
import { repeat } from '../support/levels.ts';

afterEach(() => vi.useRealTimers());

const GIVE_UP = repeat('wait', 40);
const DEFEND = ['p 0 2', 'p 0 4', ...GIVE_UP];
const endings = (lines) => lines.flatMap(({ endless }) => endless ?? []);

test("without a seed it is the week's, and endless:SEED names the same level anywhere", async () => {
  vi.useFakeTimers({ now: new Date('2027-01-04T00:00:00Z'), toFake: ['Date'] });
  const pc = computer();
  const [start] = await pc.json(['lawn', 'endless']);
  expect(start.state).toMatchObject({ level: 'endless:2027-W01', seed: '2027-W01', waves: 1 });
  expect(await pc.json(['lawn', '--level', 'endless:2027-W01'])).toEqual([start]);
  expect((await pc.json(['lawn', 'endless', '--seed', 'Picnic']))[0].state.level).toBe('endless:Picnic');
});

test("a player's best is their longest run, by seed and overall, and is nobody else's", async () => {
  const pc = computer();
  const run = async (name, seed, lines) =>
    endings(await pc.json(['lawn', 'endless', '--name', name, '--seed', seed], lines));
  const [short, long, shortAgain] = await run('Ada', 'a', [...GIVE_UP, 'retry', ...DEFEND, 'retry', ...GIVE_UP]);
  expect(long.score).toBeGreaterThan(short.score);
  const best = { seed: 'a', score: long.score };
  expect([short.beats, long.beats]).toEqual([null, 'best']);
  expect(shortAgain).toEqual({ seed: 'a', score: short.score, best, bestOnSeed: long.score, beats: null });

  expect(await run('Bob', 'a', GIVE_UP)).toEqual([short]);
  const { stdout } = await pc.rpz(['lawn', 'endless', '--name', 'Ada', '--seed', 'b', '--lang', 'it'], ['hint']);
  expect(stdout).toContain(`Il tuo record: ${long.score} turni, con il seme a.`);
  expect(stdout).toContain('Senza fine non si può vincere');
});

test('rewind says that Endless has no win, and looks for none', async () => {
  const replies = await computer().json(['lawn', 'endless', '--seed', 'a'], ['skip', 'rewind']);
  expect(replies.at(-1).error).toEqual({ code: 'no-win-found', message: expect.stringContaining("can't be won") });
});

test('a run that is undone and ended another way counts with its longer ending', async () => {
  const pc = computer();
  const lines = [...GIVE_UP, 'restart', ...DEFEND, 'restart', ...GIVE_UP];
  const [, long, short] = endings(await pc.json(['lawn', 'endless', '--name', 'Ada', '--seed', 'a'], lines));
  expect(short.score).toBeLessThan(long.score);
  expect(short.bestOnSeed).toBe(long.score);
});

test('a run goes on from a save, and its share code is played for the same record', async () => {
  const pc = computer();
  const played = await pc.json(['lawn', 'endless', '--seed', 'a'], ['skip', 'save run.json', 'share']);
  const [loaded] = endings(await pc.json(['lawn', '--load', 'run.json'], GIVE_UP));
  expect(loaded).toMatchObject({ seed: 'a' });
  expect(endings(await pc.json(['lawn', '--name', 'Bob', '--level', played.at(-1).code], GIVE_UP))).toEqual([loaded]);
});

test('a window shows the next arrivals, and all of them when asked; a pipe gets all', async () => {
  const pc = computer();
  const terminal = pc.sitDown(['lawn', 'endless', '--name', 'Ada'], { rows: 24 });
  await terminal.answers('help, quit.', 'waves');
  await terminal.sees('More are coming');
  expect(terminal.screen().split('> waves\n')[1].split('\n')).toHaveLength(24);
  await terminal.answers('> ', 'waves 3');
  await terminal.answers('"waves all" for every one', 'waves all');
  await terminal.sees('Turn 170 of the wave');
  expect((await pc.rpz(['lawn', 'endless'], ['waves'])).stdout).toContain('Turn 170 of the wave');
});

test('the status counts neither waves nor the zombies to come', async () => {
  const { stdout } = await computer().rpz(['lawn', 'endless', '--seed', 'a']);
  expect(stdout).toMatch(/^Turn 0 · Sun \d+ \(\+25 in 4\)$/m);
});
