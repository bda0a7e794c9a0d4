import { expect, test } from 'vitest';
import { nextStop } from '../../src/app/campaign.ts';
import { CAMPAIGN_IDS, CAMPAIGNS, campaignOf } from '../../src/lawn/campaign.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { dealt } from '../solver/support.ts';
import { computer } from '../support/computer.ts';

const lineOf = (id) => shippedLine(dealt(id)).map(formatMove);

test.each([
  ['nothing', [], 'first-pea'],
  ['a level out of order', ['first-pea', 'hard-hats'], 'sunrise'],
  ['the first campaign', CAMPAIGNS.first, 'detour'],
  ['a level of the second', ['first-pea', 'detour'], 'bed-of-thorns'],
  ['all of the second', ['first-pea', ...CAMPAIGNS.second], 'sunrise'],
  ['everything', CAMPAIGN_IDS, undefined],
])('after winning %s, the next level follows', (_, won, next) => {
  const progress = CAMPAIGN_IDS.map((id) => ({ id, campaign: campaignOf(id), stars: won.includes(id) ? 1 : 0 }));
  expect(nextStop(progress)?.id).toBe(next);
});

test('the first campaign leads into the second, and each counts its own stars', async () => {
  const pc = computer();
  await pc.rpz(['lawn', 'campaign', '24'], [...lineOf('last-stand'), 'next', ...lineOf('detour')]);
  const terminal = pc.sitDown();
  await terminal.answers('level 26: Bed of Thorns', 'campaign');
  for (const text of ['Lane by Lane · Guest · 3 of 72 stars', 'Crossed Lanes · Guest · 3 of 72 stars', '25 ★★★ Detour'])
    await terminal.sees(text);
  await terminal.answers('Level [26]', '');
  await terminal.sees('"Bed of Thorns" · Guest');
});

test.each([
  ['en', 80, 21],
  ['it', 80, 25],
  ['en', 40, 54],
])('in %s the list fits %i columns, in %i lines', async (language, columns, lines) => {
  const terminal = computer().sitDown(['lawn', 'campaign', '--name', 'Ada', '--lang', language], { columns });
  await terminal.sees('[1]');
  const list = terminal.screen().split('\n').slice(0, -1);
  expect(list.join('').match(/☆☆☆/g)).toHaveLength(48);
  expect(list.filter((line) => line.length > columns)).toEqual([]);
  expect(list).toHaveLength(lines);
});
