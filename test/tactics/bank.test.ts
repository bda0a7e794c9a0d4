import { expect, test } from 'vitest';
import { shapeOf, usesFirstSetAlone } from '../../scripts/tactics/choose.ts';
import { hashOf } from '../../src/core/hash.ts';
import { replay } from '../../src/lawn/solver/line.ts';
import { startOf } from '../../src/lawn/state.ts';
import { allTactics } from '../../src/lawn/tactics/bank.ts';
import { dateOfDay } from '../../src/lawn/tactics/calendar.ts';
import { DAYS_MINED, dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { mirrored } from '../../src/lawn/tactics/mirror.ts';
import { dealtLevelOf, writePosition } from '../../src/lawn/tactics/notation.ts';
import { THEMES, themesOf } from '../../src/lawn/tactics/themes.ts';

const bank = allTactics();
const dayAt = (number) => dailyTactic(dateOfDay(number));
const days = Array.from({ length: DAYS_MINED }, (_, number) => dayAt(number));
const count = (isCounted) => bank.filter(isCounted).length;

test('the bank is large, and varied in length, pieces, theme and difficulty', () => {
  expect(bank.length).toBeGreaterThanOrEqual(1000);
  expect(count(({ line }) => line.length >= 3)).toBeGreaterThanOrEqual(250);
  expect(count(usesFirstSetAlone)).toBeGreaterThanOrEqual(200);
  expect(THEMES.filter((theme) => count(({ themes }) => themes.includes(theme)) < 30)).toEqual([]);
  const bands = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
  expect(bands.filter((band) => count(({ rating }) => Math.floor(rating / 100) === band) < 30)).toEqual([]);
});

test('no two are the same but for a mirror or a shift, among the bank and the days', () => {
  const all = [...bank, ...days];
  expect(new Set(all.map(({ position }) => shapeOf(position))).size).toBe(all.length);
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
});

test("each one's line wins, and shows its themes", () => {
  const isAsClaimed = (tactic) => {
    const start = startOf(dealtLevelOf(tactic));
    const shown = replay(start, tactic.line) ? themesOf(start, tactic.line) : [];
    return tactic.themes.length > 0 && tactic.themes.every((theme) => shown.includes(theme));
  };
  expect([...bank, ...days].filter((tactic) => !isAsClaimed(tactic))).toEqual([]);
});

test('an id never changes its tactic, nor a date its puzzle', () => {
  expect(bank.filter(({ id, position }) => !hashOf(writePosition(position)).startsWith(id))).toEqual([]);
  const shipped = days.slice(0, 1099).map(({ position }) => writePosition(position));
  expect(hashOf(shipped.join('\n'))).toBe('0ca358d47022df23e921d9a5ab028a3df444a0d1515c6bf3274046d87998a242');
});

test('three years of days rise from Monday to Sunday, with two moves at least, and then go round mirrored', () => {
  expect([dateOfDay(DAYS_MINED - 1) >= '2029-11-30', DAYS_MINED % 7]).toEqual([true, 0]);
  expect(days.filter(({ line }) => line.length < 2)).toEqual([]);
  for (let number = 1; number < DAYS_MINED; number++) {
    const isMonday = new Date(dateOfDay(number)).getUTCDay() === 1;
    expect(days[number].rating < days[number - 1].rating, dateOfDay(number)).toBe(isMonday);
  }
  expect(dayAt(DAYS_MINED + 5).position).toEqual(mirrored(days[5].position));
  expect([dayAt(2 * DAYS_MINED + 5), dayAt(-1)]).toEqual([days[5], undefined]);
});
