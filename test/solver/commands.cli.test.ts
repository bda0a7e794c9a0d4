import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { realComputer } from '../support/cli.ts';

const levelXml = (attributes, zombie) =>
  `<LevelInfo mowers="" ${attributes}><WaveInfo><Wave><Zombie ${zombie}/></Wave></WaveInfo></LevelInfo>`;
const LOST = levelXml('sun="0"', 'type="football" count="9" lane="0"');
const TOO_BIG = levelXml('sun="900"', 'type="gargantuar" count="2000"');

describe('lawn solve', () => {
  test('gives moves that win the game with that seed', () => {
    const { rpz, json } = realComputer();
    const { status, stdout } = rpz(['lawn', 'solve', 'level', '--seed', 'picnic', '--json']);
    const solution = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(solution).toMatchObject({ verdict: 'winnable', seed: 'picnic' });
    const { state } = json(['lawn', '--seed', 'picnic'], solution.moves).at(-1);
    expect(state).toMatchObject({ status: 'won', turn: solution.turns });
    expect(state.mowers.filter((has) => !has)).toHaveLength(solution.mowersUsed);
  });

  test('lists the moves by turn in either language, and stops when it gains nothing more', () => {
    const { rpz } = realComputer();
    const english = rpz(['lawn', 'solve', 'first-pea', '--time', '3600']);
    expect(english.stdout).toMatch(/Winnable in 11 turns, with no mowers\.\n\nTurn +Move\n +1 +place peashooter 0 2\n/);
    expect(english.stderr).toBe('');
    expect(rpz(['lawn', 'solve', 'first-pea', '--lang', 'it']).stdout).toContain(
      'Si vince in 11 turni, senza tosaerba.',
    );
  });

  test.each([
    ['unwinnable', LOST, '60'],
    ['unknown', TOO_BIG, '0.5'],
  ])('exits with 1 when the verdict is %s', (verdict, xml, time) => {
    const { rpz, write } = realComputer();
    const { status, stdout } = rpz(['lawn', 'solve', write('a.xml', xml), '--time', time, '--json']);
    expect([status, JSON.parse(stdout).verdict]).toEqual([1, verdict]);
  });

  test('goes on past a bad file, and keeps names as text in CSV', () => {
    const { rpz, write } = realComputer();
    const files = [write('bad.xml', '<LevelInfo>'), write('=1+1.xml', LOST), 'one-blast'];
    const { status, stdout, stderr } = rpz(['lawn', 'solve', ...files, '--seed', 's', '--csv']);
    expect(status).toBe(1);
    expect(stderr).toContain('bad.xml');
    expect(stdout.trimEnd().split('\n')).toEqual([
      'level,seed,verdict,turns,mowersUsed,moves',
      'bad.xml,,bad-level,,,',
      "'=1+1.xml,s,unwinnable,,,",
      expect.stringMatching(/^one-blast,s,winnable,3,0,"place potatomine \d 2; skip; skip"$/),
    ]);
    const verdicts = JSON.parse(rpz(['lawn', 'solve', ...files, '--json']).stdout);
    expect(verdicts.map(({ verdict, error }) => verdict ?? error.code)).toEqual([
      'bad-level',
      'unwinnable',
      'winnable',
    ]);
  });

  test('takes a census in a worker, and says so when the time is too short for one', () => {
    const { rpz, write } = realComputer();
    const limited = (moves) =>
      write('a.xml', levelXml(`moves="${moves}" plants="peashooter"`, 'type="basic" lane="0"'));
    const counted = rpz(['lawn', 'solve', limited(1), '--census', '--time', '3600', '--json']);
    expect(JSON.parse(counted.stdout)).toMatchObject({ verdict: 'winnable', lines: 46, wins: 9 });

    const { status, stdout, stderr } = rpz(['lawn', 'solve', limited(99), '--census', '--time', '0.3', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ lines: null, wins: null });
    expect([status, stderr]).toEqual([1, expect.stringContaining('did not finish')]);
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C ends it with 130', async () => {
    const { start, write } = realComputer();
    const child = start(['lawn', 'solve', 'no-such-level', write('big.xml', TOO_BIG), '--time', '3600']);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
  });
});
