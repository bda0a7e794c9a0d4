// Who is playing and what a game counts for, as a person at the terminal and a script each find it.
import { describe, expect, test } from 'vitest';
import { computer } from '../support/computer.ts';
import { ONE_ZOMBIE, repeat } from '../support/levels.ts';

const FIRST = ['lawn', '--level', 'first-pea'];
const ADA = ['--name', 'Ada'];
const BOB = ['--name', 'Bob'];
const WIN = ['p 0 2', 'finish'];

const ask = async (pc, ...args) => (await pc.json(args))[0];
const starsOf = async (pc, ...who) => (await ask(pc, 'lawn', 'campaign', ...who))[0].stars;
const unfinished = async (pc, ...who) => (await ask(pc, 'lawn', 'saves', ...who)).unfinished;
const lawnBoard = async (pc) =>
  (await ask(pc, 'leaderboard', '--game', 'lawn')).map(({ name, played }) => [name, played]);

describe('a player', () => {
  test('who is renamed in mid-game finishes it, and plays the next, as one player', async () => {
    const pc = computer();
    const terminal = pc.sitDown([...FIRST, '--name', 'Oldname']);
    await terminal.answers('Turn 0', 'p 0 2');
    await terminal.sees('Turn 1');
    await pc.rpz(['player', 'rename', 'Oldname', 'Newname']);
    await terminal.answers('> ', 'finish');
    await terminal.answers('Newname', 'retry');
    await terminal.answers('Turn 0', 'quit');
    await terminal.sees('[exit 0]');
    expect([await ask(pc, 'player'), await lawnBoard(pc)]).toEqual([['Newname'], [['Newname', 1]]]);
  });

  test('who is removed in mid-game is told so, and does not come back', async () => {
    const pc = computer();
    const terminal = pc.sitDown([...FIRST, ...ADA]);
    await terminal.answers('Turn 0', 'p 0 2');
    await terminal.sees('Turn 1');
    await pc.rpz(['player', 'remove', 'Ada']);
    await terminal.answers('> ', 'finish');
    await terminal.answers('Ada has been removed', 'quit');
    await terminal.sees('[exit 0]');
    expect(await ask(pc, 'player')).toEqual([]);
  });

  test('who was the guest takes the open game along, and the stars and saves if they want', async () => {
    const pc = computer();
    await pc.rpz(FIRST, [...WIN, 'save Boss']);
    await pc.rpz([...FIRST, ...ADA], ['save boss']);
    const terminal = pc.sitDown(['lawn']);
    await terminal.answers('Your name', '');
    await terminal.answers('Turn 0', 'skip');
    await terminal.answers('Turn 1', 'player Ada');
    await terminal.sees('The guest has 3 stars, 1 game and 1 save here.');
    await terminal.answers('over to Ada?', 'y');
    await terminal.sees('Ada · seed');
    await terminal.sees('Turn 1');
    expect([await starsOf(pc, ...ADA), await starsOf(pc)]).toEqual([3, 0]);
    const { saves, unfinished } = await ask(pc, 'lawn', 'saves', ...ADA);
    expect([saves.map(({ name }) => name).sort(), unfinished.length]).toEqual([['Boss 2', 'boss'], 1]);
    expect(await ask(pc, 'lawn', 'saves')).toEqual({ saves: [], unfinished: [] });
  });

  test.each([[[]], [['undo']]])("does not get the guest's finished game, after %j", async (lines) => {
    const pc = computer();
    const terminal = pc.sitDown(FIRST);
    await terminal.answers('Your name', '');
    for (const line of [...WIN, ...lines, 'player Bob']) await terminal.answers('> ', line);
    await terminal.answers('over to Bob?', '');
    await terminal.sees('Turn 0');
    expect([await starsOf(pc, ...BOB), await starsOf(pc)]).toEqual([0, 3]);
  });

  test('in a pipe is asked nothing and handed nothing', async () => {
    const pc = computer();
    const { state } = (await pc.json(FIRST, ['skip', 'player Ada'])).at(-1);
    expect([state.player, state.turn, (await unfinished(pc)).length]).toEqual(['Ada', 0, 1]);
  });

  test.each(['\u200b', '\u3164', '\u2800 \u2060', '\ufe0f'])('cannot take the unseen name %j', async (name) => {
    const pc = computer();
    await pc.rpz([...FIRST, ...ADA]);
    for (const args of [
      [...FIRST, '--name', name],
      ['player', 'rename', 'Ada', name],
    ]) {
      expect(await pc.rpz(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('can be seen') });
    }
    expect((await pc.json(FIRST, [`player ${name}`])).at(-1).error.code).toBe('bad-name');
  });

  test('called Guest is told from the guest, and unseen characters make no other', async () => {
    const pc = computer();
    expect((await pc.rpz([...FIRST, '--name', 'Guest'], WIN)).stdout).toContain('“Guest”');
    await pc.rpz([...FIRST, '--name', 'Gu\u200best'], WIN);
    expect([await lawnBoard(pc), await starsOf(pc)]).toEqual([[['Guest', 2]], 0]);
  });
});

describe('an attempt', () => {
  test('stays in the history through a retry, an undo and the load of an earlier save, and counts once', async () => {
    const pc = computer();
    const lose = repeat('wait', 12);
    await pc.rpz([...FIRST, ...ADA], ['save start', ...WIN, 'undo', 'redo', 'load start', ...lose, 'retry', 'skip']);
    const games = await ask(pc, 'history', ...ADA);
    expect(games.map(({ verdict, isBest }) => [verdict.won, isBest])).toEqual([
      [false, false],
      [true, true],
    ]);
    expect(await lawnBoard(pc)).toEqual([['Ada', 1]]);
    const { moves } = await ask(pc, 'history', games[1].id.slice(0, 6), ...ADA);
    expect(moves).toEqual(['place peashooter 0 2', ...repeat('skip', games[1].played - 1)]);

    await pc.rpz(['history', ...ADA, '--delete', games[1].id]);
    expect([(await ask(pc, 'history', ...ADA)).length, await starsOf(pc, ...ADA)]).toEqual([1, 3]);
    expect(await pc.rpz(['history', games[1].id, ...ADA])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no finished game'),
    });
  });

  test('is listed and replayed for a person, in their language', async () => {
    const pc = computer();
    await pc.rpz(['rps', ...ADA, '--best-of', '1'], repeat('rock', 60));
    await pc.rpz([...FIRST, ...ADA], WIN);
    const terminal = pc.sitDown(['history', ...ADA, '--lang', 'it']);
    await terminal.sees('★★★');
    await terminal.sees('Partita contro');
    await terminal.answers('da rivedere', '1');
    await terminal.answers('Turno 0', '');
    await terminal.sees('Turno 1');
  });

  test.each([
    ['won', WIN],
    ['won and then undone', [...WIN, 'undo']],
  ])("from another player's save that is %s earns nothing, even saved anew", async (_, lines) => {
    const pc = computer();
    await pc.rpz([...FIRST, ...ADA], [...lines, 'save ada.json']);
    const { stdout } = await pc.rpz(['lawn', ...BOB, '--load', 'ada.json'], ['undo', 'redo', 'redo', 'save mine']);
    await pc.rpz(['lawn', ...BOB, '--load', 'mine'], ['undo', 'redo']);
    expect(stdout).toContain('earns nothing');
    expect([await lawnBoard(pc), await starsOf(pc, ...BOB)]).toEqual([[['Ada', 1]], 0]);
  });

  test('that was won earns nothing for whoever has since taken the name of its player', async () => {
    const pc = computer();
    await pc.rpz([...FIRST, '--name', 'Ada'], [...WIN, 'save ada.json']);
    await pc.rpz(['player', 'rename', 'Ada', 'Grace']);
    await pc.rpz(['lawn', '--name', 'Ada', '--load', 'ada.json'], ['undo', 'redo']);
    expect(await pc.json(['leaderboard', '--game', 'lawn'])).toMatchObject([[{ name: 'Grace' }]]);
  });

  test("from a player's own file counts for them after a rename", async () => {
    const pc = computer();
    await pc.rpz([...FIRST, ...ADA], [...WIN, 'save ada.json']);
    await pc.rpz(['player', 'rename', 'Ada', 'Bea']);
    const [{ state }] = await pc.json(['lawn', '--name', 'Bea', '--load', 'ada.json'], ['undo', 'redo']);
    expect([state.purpose, await lawnBoard(pc)]).toEqual(['record', [['Bea', 1]]]);
  });

  test('that has gone on from a save is offered instead of it, and is listed by its name', async () => {
    const pc = computer();
    await pc.rpz([...FIRST, ...ADA], ['skip', 'save early', 'quit']);
    await pc.rpz(['lawn', ...ADA, '--load', 'early'], ['skip', 'skip']);
    const terminal = pc.sitDown(['lawn', ...ADA, '--load', 'early']);
    await terminal.answers('at turn 3', '');
    await terminal.sees('Turn 3');
    expect(await unfinished(pc, ...ADA)).toHaveLength(1);
    expect((await pc.rpz(['lawn', 'saves', ...ADA])).stdout).toContain('turn 3, from the save "early"');
  });

  test.each([[FIRST], [['lawn', 'daily', '--date', '2026-12-01']]])('in progress is offered by %j', async (args) => {
    const pc = computer();
    await pc.rpz([...args, ...ADA], ['skip']);
    const terminal = pc.sitDown([...args, ...ADA]);
    await terminal.answers('Continue?', '');
    await terminal.sees('Turn 1');
    expect(await unfinished(pc, ...ADA)).toHaveLength(1);
  });

  test('keeps the win that a review promised, for the next sitting', async () => {
    const pc = computer();
    const lines = [...repeat('skip', 19), 'review', 'rewind'];
    const { review } = (await pc.json(['lawn', '--level', pc.write('one.xml', ONE_ZOMBIE)], lines)).at(-2);
    const hints = await pc.json(
      ['lawn', '--continue'],
      review.moves.flatMap((move) => ['hint', move]),
    );
    expect(hints.flatMap(({ hint }) => hint?.move ?? [])).toEqual(review.moves);
    expect(hints.at(-1).state.status).toBe('won');
  });
});

describe('a save with moves that the game has undone', () => {
  const turnOf = async (pc, name) => (await ask(pc, 'lawn', '--load', name)).state.turn;
  const LINES = ['skip', 'skip', 'save', 'skip', 'save', 'restart', 'p 0 0', 'save'];

  test('is not replaced for a person without a question', async () => {
    const pc = computer();
    const terminal = pc.sitDown(FIRST);
    await terminal.answers('Your name', '');
    for (const line of [...LINES, 'save first pea']) await terminal.answers('> ', line);
    await terminal.answers('Replace it?', '');
    await terminal.sees('Not saved');
    expect([await turnOf(pc, 'First Pea'), await turnOf(pc, 'First Pea 2')]).toEqual([3, 1]);
  });

  test('is replaced for a script', async () => {
    const pc = computer();
    await pc.rpz(FIRST, LINES);
    expect(await turnOf(pc, 'First Pea')).toBe(1);
  });
});
