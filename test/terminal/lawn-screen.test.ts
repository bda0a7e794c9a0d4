// The text board: the second set's marks, move limits, and windows of any size.
import { describe, expect, test } from 'vitest';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../src/lawn/roster.ts';
import { computer } from '../support/computer.ts';

const level = (attributes, pieces) =>
  `<LevelInfo sun="5000" plants="${PLANT_TYPES.join(' ')}" ${attributes}>${pieces.join('')}</LevelInfo>`;
const zombie = (type, x, y) => `<Zombie type="${type}" x="${x}" y="${y}"/>`;

const ONE_OF_EACH = level('', [
  zombie('vaulter', 8, 0),
  zombie('digger', 8, 1),
  zombie('dodger', 7, 2),
  zombie('screendoor', 8, 3),
]);
const TWO_MOVES = level('moves="2" mowers=""', [zombie('basic', 8, 2)]);
/** Every lane is packed, and about to fall. */
const CROWDED = level(
  'moves="9" par="99" tip="A tip that goes on for longer than one line of the window can hold, as tips do."',
  [0, 1, 2, 3, 4].flatMap((y) => [
    `<Plant type="potatomine" x="4" y="${y}"/><Plant type="snowpea" x="3" y="${y}"/>`,
    ...ZOMBIE_TYPES.flatMap((type) => [zombie(type, 1, y), zombie(type, 4, y)]),
  ]),
);

async function played(xml, lines, flags = []) {
  const pc = computer();
  return (await pc.rpz(['lawn', '--level', pc.write('l.xml', xml), ...flags], lines)).stdout;
}

/** The lines of a tile on the last board shown. */
function tile(text, x, y) {
  const lanes = text.split(/^ +\+-.*\n/m).slice(-6, -1);
  return lanes[y].split('\n').flatMap((line) => line.split('|')[x + 1]?.trim() || []);
}

test.each([
  ['en', ['down', 'boom 1', '<1 pole', '<2 digs', '<2 down']],
  ['it', ['giù', 'bum 1', '<1 asta', '<2 buca', '<2 giù']],
])('every state of the second set has a mark, which is explained (%s)', async (language, marks) => {
  const text = await played(ONE_OF_EACH, ['g 1 2', 'cb 0 4'], ['--lang', language]);
  const opening = await played(ONE_OF_EACH, [], ['--lang', language]);
  const shown = [tile(text, 1, 2), tile(text, 0, 4), tile(opening, 8, 0), tile(opening, 8, 1), tile(opening, 7, 2)];
  expect(shown).toEqual(['G = 3', 'CB = 5', 'VZ = 12', 'DZ = 12', 'DO = 10'].map((piece, at) => [piece, marks[at]]));
  for (const mark of marks) expect(opening).toContain(`"${mark.replace(/^<\d /, '')}"`);
});

test("a game opens with the second set's zombies that it has, and a classic one with none", async () => {
  expect(await played(ONE_OF_EACH, [])).toMatch(/^SZ +Screen Door Zombie +15 +1 +2 turns a tile; takes 1 less/m);
  expect(await played(TWO_MOVES, ['types'])).not.toContain('Vaulter');
});

describe('a move limit', () => {
  test('is counted down, and then the game plays itself out', async () => {
    const text = await played(TWO_MOVES, ['skip', 'p 0 2']);
    expect(text.match(/Moves left \d/g)).toEqual([2, 1, 0, 0].map((left) => `Moves left ${left}`));
    expect(text).toMatch(/plays itself out[\s\S]*You won in 6 turns/);
  });

  test('is undone to the last real move, and redone to the end', async () => {
    const undone = await played(TWO_MOVES, ['skip', 'skip', 'undo']);
    expect(undone.match(/^Turn .*/gm).at(-1)).toMatch(/^Turn 1 .*Moves left 1$/);
    expect((await played(TWO_MOVES, ['skip', 'skip', 'undo', 'redo'])).match(/You lost/g)).toHaveLength(2);
  });

  test('waits for each skip with --json', async () => {
    const pc = computer();
    const replies = await pc.json(['lawn', '--level', pc.write('l.xml', TWO_MOVES)], ['', '', 'p 0 2', '', 'undo']);
    expect(replies.map(({ state, error }) => state?.turn ?? error.code)).toEqual([0, 1, 2, 'no-moves-left', 3, 2]);
  });
});

test('commands may be typed in Italian', async () => {
  const lines = ['pianta aglio 1 2', 'anteprima estirpa 1 2', 'passa', 'annulla', 'ripeti', 'guarda 1 2', 'ricomincia'];
  const replies = (await played(ONE_OF_EACH, lines, ['--json', '--lang', 'it'])).trimEnd().split('\n');
  expect(replies.map((reply) => JSON.parse(reply).state.turn)).toEqual([0, 1, 1, 2, 1, 2, 2, 0]);
});

describe('in a small window', () => {
  /** What is printed before each prompt, as lines. */
  async function screens(columns, rows, language, lines) {
    const pc = computer();
    const args = ['lawn', '--name', 'Ada', '--lang', language, '--level', pc.write('l.xml', CROWDED)];
    const terminal = pc.sitDown(args, { columns, rows });
    for (const line of lines) await terminal.answers('\n> ', line);
    await terminal.sees('\n> ');
    return terminal
      .screen()
      .split(/\n> .*/)
      .slice(0, -1)
      .map((screen) => screen.split('\n'));
  }

  test.each([
    [60, 24, 'en'],
    [60, 24, 'it'],
    [80, 24, 'it'],
    [72, 36, 'en'],
  ])('%i by %i, in %s, every lane is in sight and no line wraps', async (columns, rows, language) => {
    const shown = await screens(columns, rows, language, ['cb 4 2', 'cb 5 2', 'preview', 'skip', 'types', 'help']);
    expect(shown.flat().filter((line) => line.length > columns)).toEqual([]);
    const boards = shown.filter((lines) => lines.some((line) => line.includes('+---')));
    expect(boards).toHaveLength(4);
    for (const lines of boards) {
      const inSight = lines.slice(1 - rows).join('\n');
      expect(inSight).toMatch(/^ +0 +1 .* 8$/m);
      expect(inSight.match(/^\d(?= \[)/gm).join('')).toBe('01234');
    }
  });

  test.each([
    [50, 40, 'The lawn needs 60 columns, and this window has 50.'],
    [80, 12, /The lawn needs \d\d rows, and this window has 12\./],
  ])('%i by %i, it says what it needs', async (columns, rows, notice) => {
    expect((await screens(columns, rows, 'en', []))[0].join('\n')).toMatch(notice);
  });
});
