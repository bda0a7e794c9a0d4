import { describe, expect, test } from 'vitest';
import { answerOf } from '../../src/app/challenges.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { makeCode, parseCode } from '../../src/lawn/share.ts';
import { computer } from '../support/computer.ts';
import { ONE_ZOMBIE, repeat } from '../support/levels.ts';

const QUICK = ['p 0 2', 'finish'];
const SLOW = ['skip', 'skip', 'skip', ...QUICK];

/** What `share` answers to Ada after these lines. */
async function sharedAfter(lines) {
  const { json, write } = computer();
  const replies = await json(['lawn', '--name', 'Ada', '--level', write('one.xml', ONE_ZOMBIE)], [...lines, 'share']);
  return replies.at(-1);
}

describe('a shared game', () => {
  test('says who played it and whether with hints, before its first move', async () => {
    const { rpz, json } = computer();
    const [plain, hinted] = [await sharedAfter(QUICK), await sharedAfter(['hint', ...QUICK])];
    expect((await rpz(['lawn', 'watch', plain.signedCode])).stdout).toMatch(/Played by Ada, without hints\..*Move 1/s);
    expect(await json(['lawn', 'watch', hinted.signedCode])).toMatchObject([{ player: 'Ada', hinted: true }]);
    expect([plain.code.slice(0, 5), plain.signedCode.slice(0, 5)]).toEqual(['rpz1-', 'rpz2-']);
    expect((await rpz(['lawn', 'watch', plain.code])).stdout).not.toContain('Played by');
  });

  test("isn't signed by someone who only opened its save", async () => {
    const { json, write } = computer();
    await json(['lawn', '--name', 'Ada', '--level', write('one.xml', ONE_ZOMBIE)], [...QUICK, 'save ada.json']);
    const shared = (await json(['lawn', '--name', 'Bo', '--load', 'ada.json'], ['share'])).at(-1);
    expect([shared.signedCode, shared.challengeCode]).toEqual([shared.code, undefined]);
  });
});

describe('a challenge', () => {
  test('holds a score and no moves, and only a win has one', async () => {
    const { history, challenge } = parseCode((await sharedAfter(QUICK)).challengeCode).value;
    expect([history, challenge]).toEqual([undefined, { player: 'Ada', hinted: false, turns: 6, mowersUsed: 0 }]);
    expect(await sharedAfter(repeat('skip', 19))).not.toHaveProperty('challengeCode');
  });

  test('is told at the start, lasts through a save and a retry, and is answered at the end', async () => {
    const { rpz, json } = computer();
    const { challengeCode, signedCode } = await sharedAfter(SLOW);
    const { stdout } = await rpz(['lawn', '--level', challengeCode], ['save mine.json', ...QUICK]);
    expect(stdout).toContain('Ada won this with 8 turns and no mowers, without hints. Can you beat that?');
    expect(stdout).toContain("You beat Ada's 8 turns and no mowers!");

    const outcomeOf = async (args, lines) => (await json(['lawn', ...args], lines)).at(-1).challenge?.outcome;
    expect(await outcomeOf(['--load', 'mine.json'], ['retry', ...SLOW])).toBe('matched');
    expect(await outcomeOf(['--level', signedCode], QUICK)).toBe('beaten');
    expect(await outcomeOf(['--level', challengeCode, '--seed', 'other'], QUICK)).toBeUndefined();
  });

  test.each([
    ['shared', { turns: 9 }, 'beaten'],
    ['shared', { turns: 30, mowersUsed: 0 }, 'beaten'],
    ['shared', { turns: 5, mowersUsed: 2 }, 'missed'],
    ['shared', { turns: 5, won: false }, 'missed'],
    ['shared', { turns: 9, hinted: true }, 'helped'],
    ['shared', { turns: 11, hinted: true }, 'missed'],
    ['endless', { turns: 11, won: false, mowersUsed: 5 }, 'beaten'],
    ['endless', { turns: 9, won: false }, 'missed'],
  ])('of 10 turns and a mower on a %s level: %o is %s', (kind, figures, outcome) => {
    const score = { hinted: false, turns: 10, mowersUsed: 1 };
    const source = { kind, id: '', challenge: { player: 'Ada', ...score } };
    expect(answerOf({ kind: 'lawn', source, won: true, ...score, ...figures }).outcome).toBe(outcome);
  });

  test('is written by lawn share only when it is asked for, and is passed on in a link', async () => {
    const { json } = computer();
    const share = async (...args) => (await json(['lawn', 'share', ...args]))[0];
    const { code } = await share('first-pea', '--seed', '1', '--beat', '12', '--name', 'Ada');
    expect(parseCode(code).value.challenge).toMatchObject({ player: 'Ada', turns: 12 });
    expect((await share(code, '--site', 'https://example.org/')).link).toBe(`https://example.org/#/s/${code}`);
    expect((await share('first-pea', '--seed', '1', '--name', 'Ada')).code).toMatch(/^rpz1-/);
  });

  test.each([{ player: '\u001B[2J' }, { turns: -1 }, { hinted: 'no' }])('is refused with %o', (wrong) => {
    const challenge = { player: 'Ada', hinted: false, turns: 1, mowersUsed: 0, ...wrong };
    expect(parseCode(makeCode({ level: classicLevel('a', [1]), seed: '', challenge })).error.fault).toBe('damaged');
  });
});

test("a win shows the best known turns beside the player's", async () => {
  const { rpz, write } = computer();
  const level = write('one.xml', ONE_ZOMBIE.replace('mowers=""', 'mowers="" plants="peashooter"'));
  expect((await rpz(['lawn', '--level', level], SLOW)).stdout).toContain('Best known: 6 turns. Yours: 8 turns.');
  const { stdout } = await rpz(['lawn', '--level', 'first-pea'], ['p 0 2', 'finish']);
  expect(stdout).toContain('Best known: 11 turns, the same as yours.');
});

test('a campaign level that a friend has sent is translated like the campaign', async () => {
  const { rpz, json } = computer();
  const [{ code }] = await json(['lawn', 'share', 'first-pea', '--beat', '12']);
  const { stdout } = await rpz(['lawn', '--lang', 'it', '--level', code]);
  expect([stdout.includes('Il primo colpo'), stdout.includes('Peashooter')]).toEqual([true, false]);
});
