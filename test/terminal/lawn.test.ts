import { describe, expect, test } from 'vitest';
import { computer, inTurn } from '../support/computer.ts';
import { ONE_ZOMBIE, repeat } from '../support/levels.ts';

const small = (pc) => ['lawn', '--level', pc.write('one.xml', ONE_ZOMBIE)];
const outcomes = (replies) => replies.slice(1).map((reply) => (reply.ok ? reply.state.turn : reply.error.code));

test('the JSON state is as promised', async () => {
  const pc = computer();
  expect((await pc.json(small(pc), ['place sunflower 0 0']))[1]).toMatchObject({
    ok: true,
    events: [{ kind: 'placed' }, { kind: 'arrived' }],
    state: {
      ...{ turn: 1, sun: 50, wave: 1, remaining: 1, status: 'playing', mowers: repeat(false, 5) },
      plants: [{ type: 'sunflower', x: 0, y: 0, hp: 5 }],
      zombies: [{ type: 'basic', x: 8, y: 2, hp: 10, chilled: false, hypnotized: false }],
    },
  });
});

test('a refused line names its cause and takes no turn', async () => {
  const cases = {
    'place sunflower a 1': ['bad-arguments', '"a" is not a whole number'],
    'place sunflower 1': ['bad-arguments', 'a column and a lane'],
    'place sunflower 1.5 1': ['bad-arguments', '"1.5" is not a whole number'],
    'place sunflower 9 0': ['off-board', 'columns go from 0 to 8'],
    'place snowpea 0 0': ['not-enough-sun', 'A Snow Pea costs 175 sun and you have 100.'],
    'place sunflwer 0 0': ['unknown-plant', 'Did you mean "sunflower"?'],
    'plase sunflower 0 0': ['unknown-command', 'Did you mean "place"?'],
    udno: ['unknown-command', 'Did you mean "undo"?'],
    undo: ['nothing-to-undo', 'nothing to undo'],
    redo: ['nothing-to-redo', 'nothing to redo'],
    'undo 2': ['bad-arguments', 'takes nothing'],
    'load nothing': ['bad-save', 'no save named'],
    'load nothing.json': ['bad-save', 'no such file'],
    '\x1b[2J': ['unknown-command', '"\uFFFD[2J"'],
  };
  const [start, ...replies] = await computer().json(['lawn'], [...Object.keys(cases), 'help']);
  expect(replies.pop().state).toEqual(start.state);
  expect(replies.map(({ error }) => [error.code, error.message])).toEqual(
    Object.values(cases).map(([code, message]) => [code, expect.stringContaining(message)]),
  );
});

test('lines that only look answer once each, with the state unchanged', async () => {
  const lines = [
    'help',
    'types',
    'waves',
    'board',
    'look 8 2',
    'preview',
    'preview p 0 0',
    'saves',
    'share',
    'player',
    'levels',
    'watch',
    'quit',
  ];
  expect(outcomes(await computer().json(['lawn'], [...lines, 'skip']))).toEqual(repeat(0, lines.length));
});

test('preview shows what the move then does', async () => {
  const [, { preview }, played] = await computer().json(['lawn'], ['preview s 0 0', 's 0 0']);
  expect(played).toMatchObject(preview);
});

test('so does the preview of a wait', async () => {
  const [, , { preview }, waited] = await computer().json(['lawn'], ['s 0 0', 'preview wait', 'wait']);
  expect(waited).toMatchObject(preview);
});

test('in Italian, a hint can be typed as it is shown', async () => {
  const { stdout } = await computer().rpz(
    ['lawn', '--lang', 'it', '--level', 'first-pea'],
    ['suggerimento', 'place sparapiselli 0 2'],
  );
  expect(stdout).toMatch(/Indizio: place sparapiselli[\s\S]*Nuova pianta: Sparapiselli/);
});

test('rewind leaves a won game as it is', async () => {
  const pc = computer();
  expect((await pc.json(small(pc), ['p 0 2', 'finish', 'rewind'])).at(-1).state).toMatchObject({
    status: 'won',
    hinted: false,
  });
});

test('wait and finish are each undone in one step, also from a finished game', async () => {
  const pc = computer();
  const lines = [
    's 0 0',
    'wait',
    'undo',
    'restart',
    'undo',
    'finish',
    'p 0 2',
    'redo',
    'finish',
    'skip',
    'undo',
    'redo',
  ];
  expect(outcomes(await pc.json(small(pc), lines))).toEqual([
    1,
    4,
    1,
    0,
    'nothing-to-undo',
    'cannot-finish',
    1,
    'nothing-to-redo',
    6,
    'game-over',
    1,
    6,
  ]);
});

test('undo, then the same move again, brings the same zombies in the same lanes', async () => {
  const replies = await computer().json(['lawn'], ['', '', '', 'undo', 'undo', '', '']);
  expect(replies.at(-1)).toEqual(replies[3]);
});

test('playing the expanded level is playing the level with that seed', async () => {
  const pc = computer();
  pc.write('level.xml', (await pc.rpz(['lawn', 'level', 'expand', 'long-night', '--seed', 'picnic'])).stdout);
  const zombies = async (...args) =>
    (await pc.json(['lawn', '--level', ...args], repeat('', 40))).map((reply) => reply.state?.zombies);
  expect(await zombies('level.xml')).toEqual(await zombies('long-night', '--seed', 'picnic'));
});

describe('the text board', () => {
  test('shows occupants, mowers, countdowns and states without colour', async () => {
    const pc = computer();
    const planted = [
      ['snowpea', 0, 0],
      ['hypnoshroom', 8, 1],
      ['potatomine', 3, 2],
      ['sunflower', 0, 3],
    ];
    const xml = `<LevelInfo mowers="0">${planted.map(([type, x, y]) => `<Plant type="${type}" x="${x}" y="${y}"/>`).join('')}
      <WaveInfo><Wave><Zombie type="gargantuar" lane="0"/><Zombie type="bucket" lane="1"/><Zombie type="basic" lane="4" count="9"/></Wave></WaveInfo></LevelInfo>`;
    const { stdout } = await pc.rpz(['lawn', '--seed', 's', '--level', pc.write('board.xml', xml)], repeat('', 3));
    expect(`\n${stdout.slice(stdout.lastIndexOf('Level "'))}`).toMatchInlineSnapshot(`
      "
      Level "board" · Guest · seed s
                  0       1       2       3       4       5       6       7       8
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      0 [ LM ]|SP = 10|       |       |       |       |       |       |       |GZ = 29
              |       |       |       |       |       |       |       |       |<4 cold
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      1 [ X ] |       |       |       |       |       |       |       |       |BZ = 15
              |       |       |       |       |       |       |       |       |>1 hypn
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      2 [ X ] |       |       |       |PM = 15|       |       |       |       |
              |       |       |       |armed  |       |       |       |       |
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      3 [ X ] |S = 5  |       |       |       |       |       |       |       |
              |sun 1  |       |       |       |       |       |       |       |
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      4 [ X ] |       |       |       |       |       |       |       |Z = 10 |
              |       |       |       |       |       |       |       |<2     |
              |       |       |       |       |       |       |       |Z = 10 |
              |       |       |       |       |       |       |       |<2     |
              |       |       |       |       |       |       |       |Z = 10 |
              |       |       |       |       |       |       |       |<2     |
              |       |       |       |       |       |       |       |+6 more|
              +-------+-------+-------+-------+-------+-------+-------+-------+-------
      Turn 3 · Sun 100 (+25 in 1) · Wave 1 of 1 · Zombies remaining 10
      Shots: 1, for 3 damage.
      No more are coming in this wave.
      You can plant: Sunflower 50, Wall-nut 50, Peashooter 100, Potato Mine 75.
      "
    `);
  });

  test.each(['en', 'it'])('fits 80 columns however crowded it is, in %s', async (language) => {
    const pc = computer();
    const level = pc.write('horde.xml', '<LevelInfo><WaveInfo><NumZombies>5000</NumZombies></WaveInfo></LevelInfo>');
    const lines = [
      'help',
      'types',
      'waves',
      'pm 7 0',
      ...repeat('', 9),
      'preview',
      'look 0 0',
      'wait',
      'wait',
      'wait',
      'wait',
      ...repeat('', 9),
    ];
    const { stdout } = await pc.rpz(['lawn', '--lang', language, '--level', level], lines);
    expect(stdout).toMatch(/\+\d{3}/);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  test('points out a lane about to fall, and offers to finish a game that is won', async () => {
    const pc = computer();
    expect((await pc.rpz(small(pc), repeat('', 18))).stdout).toContain('! Lane 2 falls next turn');
    expect((await pc.rpz(small(pc), ['p 0 2'])).stdout).toContain(
      'Skipping wins from here, in 5 turns. Type "finish".',
    );
  });
});

describe('help from the solver', () => {
  test('a hint is a move with a reason, and marks the game for good', async () => {
    const pc = computer();
    const [, { hint }] = await pc.json(['lawn', '--level', 'first-pea', '--name', 'Ada'], ['hint', 'save a']);
    expect(hint).toEqual({
      move: expect.stringMatching(/^place peashooter/),
      reason: expect.stringContaining('shoots'),
    });
    const last = (await pc.json(['lawn', '--load', 'a', '--name', 'Ada'], [hint.move, 'finish'])).at(-1);
    expect(last.state).toMatchObject({ status: 'won', hinted: true });
    expect((await pc.json(['leaderboard', '--game', 'lawn']))[0]).toMatchObject([{ won: 1, score: 0 }]);
  });

  test('a review finds the last turn with a win, and its line wins from there', async () => {
    const pc = computer();
    const lost = repeat('', 19);
    const { review } = (await pc.json(small(pc), [...lost, 'review'])).at(-1);
    expect(review.turn).toBe(18);
    expect((await pc.json(small(pc), [...lost, 'rewind', ...review.moves])).at(-1).state.status).toBe('won');
  });

  test('a won campaign level gives its stars to that player, and leads to the next', async () => {
    const pc = computer();
    const [{ moves }] = await pc.json(['lawn', 'watch', 'first-pea']);
    expect((await pc.rpz(['lawn', 'campaign', '1', '--name', 'Ada'], [...moves, 'next'])).stdout).toMatch(
      /★★★[\s\S]*Sunrise" · Ada/,
    );
    expect(
      await inTurn(['Ada', 'Bob'], async (name) => (await pc.json(['lawn', 'campaign', '--name', name]))[0][0].stars),
    ).toEqual([3, 0]);
  });

  test('the daily puzzle ends with a result to paste', async () => {
    expect((await computer().rpz(['lawn', 'daily', '--date', '2026-12-25'], repeat('', 90))).stdout).toMatch(
      /Rock Paper Zombies 2026-12-25 ☆☆☆ lost on turn \d+/,
    );
  });
});

test('a level goes to a friend as a code or a link, and a finished game as one to watch', async () => {
  const [mine, theirs] = [computer(), computer()];
  const [{ code, link }] = await mine.json([
    'lawn',
    'share',
    'level',
    '--seed',
    'picnic',
    '--site',
    'https://example.org/rpz/',
  ]);
  const opening = async (pc, ...args) => (await pc.json(['lawn', '--level', ...args], ['', '']))[2].state;
  for (const shared of [code, link])
    expect(await opening(theirs, shared)).toEqual(await opening(mine, 'level', '--seed', 'picnic'));
  expect(await theirs.rpz(['lawn', '--level', code.slice(0, -4)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('damaged'),
  });

  const game = (await mine.json(small(mine), ['p 0 2', 'finish', 'share'])).at(-1).code;
  expect((await theirs.rpz(['lawn', 'watch', game])).stdout).toMatch(
    /Move 1 of 6: place peashooter 0 2[\s\S]*That wins the game/,
  );
});
