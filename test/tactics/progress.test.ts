import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Days, localDate } from '../../src/app/tactics/days.ts';
import { missedPuzzles, progressOf } from '../../src/app/tactics/progress.ts';
import { ratingOf } from '../../src/app/tactics/rating.ts';
import { nextPuzzle, tacticsOf } from '../../src/app/tactics/training.ts';
import { seededRandom } from '../../src/core/random.ts';
import { tried } from './samples.ts';

const triedAt = ({ tactic: { id, rating, themes } }, outcome) => tried(id, outcome, { rating, themes });

function train(count, course = {}, outcomeAt = (_puzzle) => 'solved') {
  const [tries, puzzles] = [[], []];
  for (let puzzle = nextPuzzle(tries, course); puzzle && puzzles.length < count; puzzle = nextPuzzle(tries, course)) {
    puzzles.push(puzzle.tactic);
    tries.push(triedAt(puzzle, outcomeAt(puzzle)));
  }
  return { tries, puzzles };
}

describe('training', () => {
  test("a newcomer's first tactics are the easiest of one move, and then of two, with different ideas", () => {
    const { puzzles } = train(3);
    expect(puzzles.map(({ line }) => line.length)).toEqual([1, 1, 2]);
    expect(puzzles[0]).toBe(tacticsOf(undefined).find(({ line }) => line.length === 1));
    expect(puzzles[1].themes[0]).not.toBe(puzzles[0].themes[0]);
  });

  test("the rating finds a player's strength, and the tactics follow it", () => {
    const random = seededRandom('strength');
    const strength = 1400;
    const { tries, puzzles } = train(60, {}, ({ tactic }) =>
      random.fraction() < 1 / (1 + 10 ** ((tactic.rating - strength) / 400)) ? 'solved' : 'failed',
    );
    const { rating, isProvisional } = ratingOf(tries);
    expect([ratingOf([]).isProvisional, isProvisional]).toEqual([true, false]);
    expect(Math.abs(rating - strength)).toBeLessThan(150);
    expect(Math.abs(puzzles.at(-1).rating - rating)).toBeLessThan(150);
  });

  test('a theme gives each of its tactics once, and then ends', () => {
    const ids = (tactics) => tactics.map(({ id }) => id).sort();
    expect(ids(train(Infinity, { theme: 'sapper' }).puzzles)).toEqual(ids(tacticsOf('sapper')));
  });

  test('a missed tactic waits until it is solved at once in a later visit', () => {
    const [a, b, c] = tacticsOf(undefined).map(({ id }) => id);
    const tries = [tried(a, 'failed'), tried(a, 'solved', { isFirst: false }), tried(b, 'hinted'), tried(c)];
    const next = () => nextPuzzle(tries, { missed: true })?.tactic.id;
    expect([missedPuzzles([...tries, tried('2026-12-26', 'failed')]).length, next()]).toEqual([2, a]);
    tries.push(tried(a, 'failed'));
    expect(next()).toBe(b);
    tries.push(tried(b), tried(a));
    expect(next()).toBeUndefined();
  });

  test('weak themes are those solved less often than the rest, once there are enough tries to tell', () => {
    const at = (theme, outcomes) =>
      [...outcomes].map((sign, index) => tried(theme + index, sign === '+' ? 'solved' : 'failed', { themes: [theme] }));
    const tries = [...at('bait', '+--'), ...at('fire', '---'), ...at('fuse', '++++++'), ...at('throw', '--')];
    expect(progressOf(tries)).toMatchObject({ weakThemes: ['fire', 'bait'], tried: 14, solved: 7, missed: 7 });
  });
});

describe('days', () => {
  const solved = (...days) => days.map((day) => tried(`2026-12-${day}`));
  const streak = (tries, today) => new Days(tries, today).streak;

  test('a streak stands until a whole day has gone by', () => {
    const tries = solved('10', '11', '12', '30', '31');
    expect(streak(tries, '2026-12-31')).toEqual({ current: 2, longest: 3 });
    expect(streak(tries, '2027-01-01').current).toBe(2);
    expect(streak(tries, '2027-01-02').current).toBe(0);
    expect(streak([...tries, tried('2027-01-01')], '2027-01-01').current).toBe(3);
    expect(streak([...tries, tried('2027-01-01', 'gave-up'), tried('2027-01-01')], '2027-01-01').current).toBe(0);
  });

  test('a day solved afterwards mends no streak, and one solved beforehand waits for its day', () => {
    const tries = [...solved('10', '12'), tried('2026-12-11', 'solved', { day: '2026-12-12' })];
    tries.push(tried('2026-12-13', 'solved', { day: '2026-12-12' }));
    expect([streak(tries, '2026-12-12').current, streak(tries, '2026-12-13').current]).toEqual([1, 2]);
    expect(new Days(tries, '2026-12-12').statusOf('2026-12-11')).toBe('late');
  });

  test('the calendar starts its weeks on Monday, and offers no day to come', () => {
    const weeks = new Days([tried('2026-12-01', 'failed')], '2026-12-03').weeksOf('2026-12');
    expect(weeks.map((week) => week.filter(Boolean).length)).toEqual([6, 7, 7, 7, 4]);
    expect(weeks[0].map((day) => day?.status ?? '-').join(' ')).toBe('- begun open open - - -');
  });

  test.each([
    [-13 * 60, '2026-12-27'],
    [0, '2026-12-26'],
    [12 * 60, '2026-12-25'],
  ])("the day is the player's own, %i minutes behind UTC", (offset, date) => {
    const zone = vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(offset);
    onTestFinished(() => zone.mockRestore());
    expect(localDate(new Date('2026-12-26T11:30Z'))).toBe(date);
  });
});
