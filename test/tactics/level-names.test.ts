import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { allTactics } from '../../src/lawn/tactics/bank.ts';
import { dailyTactic } from '../../src/lawn/tactics/daily.ts';
import { computer } from '../support/computer.ts';

const [tactic] = allTactics();
const NAMES = [
  [`tactic:${tactic.id}`, tactic],
  ['today:2026-12-03', dailyTactic('2026-12-03')],
];

describe('a tactic as a level name', () => {
  it.each(NAMES)('%s is won by its line, and is in the history but not on the leaderboard', async (name, { line }) => {
    const { json } = computer();
    const replies = await json(['lawn', '--name', 'Ada', '--level', name], [...line.map(formatMove), 'finish']);
    expect(replies[0].state.movesLeft).toBe(line.length);
    expect(replies.findLast(({ ok }) => ok).state.status).toBe('won');

    const [kind, id] = name.split(':');
    expect((await json(['history', '--name', 'Ada']))[0]).toMatchObject([{ verdict: { source: { kind, id } } }]);
    const [{ code }] = await json(['lawn', 'share', name]);
    await json(['lawn', '--name', 'Ada', '--level', code], [...line.map(formatMove), 'finish']);
    expect((await json(['history', '--name', 'Ada']))[0]).toHaveLength(2);
    expect(await json(['leaderboard', '--game', 'lawn'])).toEqual([[]]);
  });

  it.each(NAMES)('%s can be expanded, solved and shared', async (name, { position }) => {
    const { json } = computer();
    const [{ xml }] = await json(['lawn', 'level', 'expand', name]);
    expect(parseLevel(xml).value).toMatchObject({ ...position, plants: expect.arrayContaining(position.plants) });
    expect(await json(['lawn', 'solve', name])).toMatchObject([{ verdict: 'winnable' }]);

    const [{ code }] = await json(['lawn', 'share', name.toUpperCase()]);
    expect(await json(['lawn', 'level', 'expand', code])).toMatchObject([{ xml }]);
  });

  it.each([
    ['tactic:nothing', 'There is no tactic with the id "nothing".'],
    ['today:2027-02-30', '"2027-02-30" is not a date.'],
    ['today:', '"" is not a date.'],
    ['today:2026-11-30', 'There is no puzzle for 2026-11-30: the first is that of 2026-12-01.'],
  ])('%s is refused by name', async (name, message) => {
    const { status, stderr } = await computer().rpz(['lawn', '--level', name]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});
