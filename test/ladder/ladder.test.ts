import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { estimate } from '../../src/rps/arena/standings.ts';
import { GESTURES_OF, MODES } from '../../src/rps/gestures.ts';
import { compareMarks, isBeaten, markOf, passMark } from '../../src/rps/ladder/marking.ts';
import { RUNG_NAMES } from '../../src/rps/ladder/names.ts';
import { createRung } from '../../src/rps/ladder/rungs.ts';
import { composeTune } from '../../src/rps/ladder/tune.ts';
import { createOpponent } from '../../src/rps/opponents/built-in.ts';
import { markFor, scoreAgainst, THROWS } from './support.ts';

const EXAMPLES = 'examples/ladder/javascript';

function example(index, mode) {
  const source = readFileSync(`${EXAMPLES}/${readdirSync(EXAMPLES)[index]}`, 'utf8');
  return () => {
    const play = new Function(`${source.replace('export ', '')}; return play;`)();
    const [mine, theirs] = [[], []];
    return {
      choose: () => play(mine, theirs, GESTURES_OF[mode]),
      observe: (own, other) => [mine.push(own), theirs.push(other)],
    };
  };
}

describe.each(MODES)('in %s mode', (mode) => {
  test.each(RUNG_NAMES)('the %s is beaten by its example, and not by the one before', (rung) => {
    const index = RUNG_NAMES.indexOf(rung);
    expect(scoreAgainst(rung, mode, example(index, mode), 2).mean).toBeGreaterThan(3 * passMark(THROWS));
    if (index > 0) expect(isBeaten(scoreAgainst(rung, mode, example(index - 1, mode), 6), THROWS)).toBe(false);
  });

  test('the example that has every idea beats them all', () => {
    expect(markFor(mode, example(RUNG_NAMES.length, mode), 1).rungs).toBe(10);
  });

  test('random play beats none, even if it plays one match again and again', () => {
    for (const seed of ['a', 'b', 'c']) {
      expect(markFor(mode, () => createOpponent('random', mode, { seed }), 1).beaten).toEqual([]);
    }
  });

  test("the jukebox's tune has every run of three once", () => {
    const tune = composeTune(GESTURES_OF[mode], seededRandom('tune'));
    const runs = tune.map((_, start) => [...tune, ...tune].slice(start, start + 3).join());
    expect([runs.length, new Set(runs).size]).toEqual(Array(2).fill(GESTURES_OF[mode].length ** 3));
  });

  test('a rung throws only gestures of the mode, and the same ones for the same seed', () => {
    const throwsOf = (rung) => {
      const [opponent, random] = [createRung(rung, mode, 'same'), seededRandom('bot')];
      return Array.from({ length: 200 }, () => {
        const thrown = opponent.choose();
        opponent.observe(thrown, pick(random, GESTURES_OF[mode]));
        return thrown;
      });
    };
    for (const rung of RUNG_NAMES) {
      expect(throwsOf(rung)).toEqual(throwsOf(rung));
      expect(GESTURES_OF[mode]).toEqual(expect.arrayContaining([...new Set(throwsOf(rung))]));
    }
  });
});

test('a shorter match asks for a higher score', () => {
  expect([1000, 100, 16].map(passMark)).toEqual([127, 400, 1000]);
});

test("a lucky guess at the gambler's favourite in some matches doesn't beat it", () => {
  const score = estimate([600, 600, 600, 600, 600, 0, 0, 0, -600, -600]);
  expect([score.mean, isBeaten(score, THROWS)]).toEqual([180, false]);
});

test('bots are ranked by rungs, and then by return', () => {
  const scores = (...first) => [...first, ...Array(10 - first.length).fill(0)].map((mean) => ({ mean, error: null }));
  const marks = [scores(1000, 126), scores(127, 0, 127), scores(1000, 127)].map((each) => markOf(each, THROWS));
  expect(marks.toSorted(compareMarks)).toEqual([
    { rungs: 2, beaten: ['statue', 'carousel'], return: 112.7 },
    { rungs: 2, beaten: ['statue', 'parrot'], return: 25.4 },
    { rungs: 1, beaten: ['statue'], return: 112.6 },
  ]);
});
