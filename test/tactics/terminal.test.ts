import { expect, test } from 'vitest';
import { localDate } from '../../src/app/tactics/days.ts';
import { allTactics, findTactic } from '../../src/lawn/tactics/bank.ts';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { computer } from '../support/computer.ts';
import { skips, typed } from './samples.ts';

const TODAY = ['lawn', 'today', '--name', 'Ada'];
const FIRST = dailyTactic('2026-12-01');

test('the list has every tactic, or those of a theme by its word or its name', async () => {
  const { json } = computer();
  const [all] = await json(['lawn', 'tactics', 'list']);
  const { id, line, themes, rating } = allTactics()[0];
  expect([all.length, all[0]]).toEqual([allTactics().length, { id, moves: line.length, themes, rating }]);
  const detours = all.filter((tactic) => tactic.themes.includes('detour'));
  expect(await json(['lawn', 'tactics', 'list', '--theme', 'Detour'])).toEqual([detours]);
  expect(await json(['lawn', 'tactics', '--theme', 'deviazione', 'list', '--lang', 'it'])).toEqual([detours]);
});

test.each([
  [['tactics', '--theme', 'detuor'], /"detuor".*detour/s],
  [['tactics', 'list', '--theme', 'nope'], /"nope"/],
  [['today', '--date', '2027-02-30'], /"2027-02-30" is not a date/],
  [['today', '--date', '2026-11-30'], /no puzzle for 2026-11-30/],
  [['today', 'calendar', '--date', 'May'], /"May" is not a date/],
])('lawn %s names what is wrong', async (args, message) => {
  const { status, stderr } = await computer().rpz(['lawn', ...args]);
  expect([status > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
});

test('training gives none twice, across runs too, and a second try at what was missed', async () => {
  const { json } = computer();
  const train = (lines, ...flags) => json(['lawn', 'tactics', '--name', 'Ada', ...flags], lines);
  const [opening, gaveUp, second] = await train(['giveup', 'next']);
  const first = findTactic(opening.state.tactic.id);
  expect(opening.state.tactic).toEqual({ id: first.id, attempts: 0, outcome: null, isRated: true });
  expect(gaveUp).toMatchObject({ moves: typed(first), state: { status: 'won', tactic: { themes: first.themes } } });

  const solved = (await train(typed(findTactic(second.state.tactic.id)))).at(-1);
  expect(solved.state.tactic).toMatchObject({ id: second.state.tactic.id, outcome: 'solved' });
  expect(solved.state.rating).toBeGreaterThan(gaveUp.state.rating);
  expect([first.id, second.state.tactic.id]).not.toContain((await train([]))[0].state.tactic.id);

  expect((await train(typed(first), '--missed')).at(-1).state.tactic).toMatchObject({
    outcome: 'solved',
    isRated: false,
  });
  expect(await train([], '--missed')).toEqual([{ ok: true, state: null }]);
  const progress = (name) => json(['lawn', 'tactics', 'progress', '--name', name]);
  expect(await progress('Ada')).toMatchObject([{ rating: solved.state.rating, tried: 2, solved: 1, missed: 0 }]);
  expect(await progress('Bea')).toMatchObject([{ rating: 900, tried: 0 }]);
  expect(await json(['leaderboard', '--game', 'lawn'])).toEqual([[]]);
});

test('nothing looks ahead: no warning, no offer to finish, no preview of the last move, and no slip of Enter', async () => {
  const moves = typed(FIRST);
  const lines = [`preview ${moves[0]}`, ...moves.slice(0, -1), `preview ${moves.at(-1)}`, 'wait', 'finish', ''];
  const replies = await computer().json([...TODAY, '--date', '2026-12-01'], lines);
  expect(replies[1].preview.state.turn).toBe(1);
  for (const { state } of replies.slice(0, -4)) expect(state).toMatchObject({ threats: [], canFinish: false });
  expect(replies.slice(-4).map(({ error }) => error.code)).toEqual([
    'no-preview',
    'unknown-command',
    'unknown-command',
    'bad-arguments',
  ]);
});

test("today's puzzle shows who got through, then its idea, the result to paste and the streak", async () => {
  const { rpz, json } = computer();
  const date = localDate();
  const tactic = dailyTactic(date);
  const { stdout } = await rpz(
    [...TODAY, '--site', 'https://example.org/rpz/'],
    [...skips(tactic), '', ...typed(tactic)],
  );
  expect(stdout).toMatch(/from column \d of lane \d got through in turn \d+\./);
  expect(stdout).toContain('Solved in 2 attempts.');
  expect(stdout).toMatch(
    new RegExp(`Rock Paper Zombies ${date}\n.+\n(🟩)+\nhttps://example.org/rpz/#/today/${date}\nStreak: 1 day\\.`, 'u'),
  );

  expect((await rpz(TODAY)).stdout).toContain('You have played this one.');
  const [calendar] = await json([...TODAY, 'calendar']);
  expect([calendar.streak, calendar.days.at(-1)]).toEqual([
    { current: 1, longest: 1 },
    { date, status: 'solved' },
  ]);
});

test("a newcomer is told each piece and their first tactic's idea, in their language", async () => {
  const { stdout } = await computer().rpz(['lawn', 'tactics', '--lang', 'it'], ['indizio', 'abbandona', 'progressi']);
  for (const words of [/Novità: .*, nella colonna \d/, /L'idea qui:/, /Indizio: .* corsia \d/, /La soluzione:/, /█/]) {
    expect(stdout).toMatch(words);
  }
});

test("today's puzzle leads the menu", async () => {
  const seat = computer().sitDown();
  await seat.answers("1  Today's puzzle", '');
  await seat.sees(`Puzzle of ${localDate()} · Guest`);
});
