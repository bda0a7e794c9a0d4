// What released versions wrote. These fixtures are never regenerated: a new format adds a folder beside them.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

describe('version 1', () => {
  const fixture = (name) => resolve('test/fixtures/v1', name);
  const ZOE = ['--name', 'Zoë'];
  const LEFT_AT = {
    ...{ turn: 4, sun: 75, seed: 'picnic', player: 'Zoë', hinted: true },
    plants: [
      { type: 'sunflower', x: 0, y: 0 },
      { type: 'sunflower', x: 0, y: 1 },
    ],
    zombies: [
      { x: 7, y: 1 },
      { x: 7, y: 1 },
      { x: 8, y: 2 },
      { x: 8, y: 1 },
    ],
  };

  function withFile(name, path) {
    const pc = computer();
    mkdirSync(dirname(join(pc.home, path)), { recursive: true });
    copyFileSync(fixture(name), join(pc.home, path));
    return pc;
  }

  async function expectTheGame(pc, args) {
    const [opened, redone, restarted] = await pc.json(['lawn', ...args], ['redo', 'restart']);
    expect(opened.state).toMatchObject(LEFT_AT);
    expect([redone.state.turn, restarted.state.turn]).toEqual([5, 0]);
  }

  test('a save opens as a file', async () => {
    await expectTheGame(computer(), ['--load', fixture('save.json')]);
  });

  test('a save opens by its name, from where it was put', async () => {
    await expectTheGame(withFile('save.json', 'saves/zo-2752b8868684/Città%2F1.json'), [...ZOE, '--load', 'Città/1']);
  });

  test('a database gives its results, rounds, stars and unfinished games', async () => {
    const pc = withFile('rpz.sqlite', 'rpz.sqlite');
    expect((await pc.json(['leaderboard', '--search', 'zoe']))[0]).toMatchObject([
      { rank: 1, name: 'Zoë', won: 0, played: 1 },
    ]);
    expect((await pc.json(['player', 'Zoë']))[0]).toMatchObject({
      lawn: { won: 1, score: 1 },
      rounds: { rounds: 6, wins: 1, draws: 1 },
    });
    expect((await pc.json(['lawn', 'campaign', ...ZOE]))[0][0].stars).toBeGreaterThanOrEqual(2);
    expect((await pc.json(['rps', ...ZOE, '--continue']))[0].state).toMatchObject({
      rounds: 3,
      seal: '82d5e3da9cc5c426111fd9ecfe22d79d2731d6e49e55d209079f9b18ded6d067',
    });
    await expectTheGame(pc, [...ZOE, '--continue']);
  });

  test('a share code gives its level and seed', async () => {
    const code = 'rpz1-ZisTUyrITM4D6uTCDN8cEB9XIJviDGVDA9xSaLqwOwkA';
    const { state } = (await computer().json(['lawn', '--level', code], ['s 0 0', 's 0 1', '', ''])).at(-1);
    expect(state).toMatchObject({ ...LEFT_AT, player: null, hinted: false, waves: 3 });
  });
});

describe('version 2', () => {
  const fixture = (name) => resolve('test/fixtures/v2', name);
  const LEFT_AT = {
    ...{ turn: 3, sun: 75, seed: 'picnic', movesLeft: 2 },
    plants: ['threepeater', 'torchwood', 'garlic', 'springbean', 'spikeweed'].map((type) => ({ type })),
    zombies: [
      { type: 'screendoor', x: 3, y: 3, hp: 12 },
      { type: 'digger', x: 6, y: 3, hp: 8 },
      { type: 'vaulter', x: 7, y: 1, hp: 12 },
    ],
  };

  test('a save opens with its second set, standing zombies and move limit', async () => {
    const [opened, redone] = await computer().json(['lawn', '--load', fixture('save.json')], ['redo']);
    expect(opened.state).toMatchObject(LEFT_AT);
    expect(redone.state.movesLeft).toBe(1);
  });

  test('and so does a share code', async () => {
    const code = readFileSync(fixture('code.txt'), 'utf8').trim();
    const answers = await computer().json(['lawn', '--level', code], ['tp 0 1', 'g 3 2', 'sb 5 3']);
    expect(answers.at(-1).state).toMatchObject(LEFT_AT);
  });
});
