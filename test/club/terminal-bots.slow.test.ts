import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startClub } from '../support/club.ts';
import { joined } from './terminal.ts';

const runner = {
  climb: async ({ source }) => ({
    rungs: [
      { name: 'statue', score: 990, beaten: true, fault: null },
      { name: 'carousel', score: -1000, beaten: false, fault: { code: 'timed-out', seconds: 1 } },
      { name: 'parrot', score: -5, beaten: false, fault: { code: 'timed-out', seconds: 1 } },
    ],
    log: `\x1b[2J${source}`,
  }),
  meet: async () => [0, 0].map((score) => ({ score, beaten: false, fault: null })),
};

test("a bot is entered as its editor saved it, and its log is its author's and the owner's", async () => {
  const club = await startClub({ runner });
  const [ada, bob] = [await joined(club.url, 'Ada'), await joined(club.url, 'Bob')];
  const owner = await joined(club.ownerLink, 'Teacher');
  ada.write('bot.py', Buffer.from('\uFEFF# è\r\nprint(1)\r\n', 'utf16le'));
  expect(await ada.club('enter', './bot.py')).toEqual({ ok: true });
  await expect.poll(() => bob.club('bots')).toMatchObject([{ rank: 1, name: 'Ada', rungs: 1, return: -5, pending: 0 }]);

  const { stdout } = await ada.rpz(['club', 'bot']);
  expect(stdout).toMatch(/statue +990 +rung beaten[\s\S]*Against carousel and 1 more it timed out[\s\S]*print\(1\)/);
  expect(stdout).not.toContain('\x1b');
  expect((await bob.club('bot', 'Ada')).error.code).toBe('not-your-bot');
  await owner.club('bot', 'Ada', '--source', 'ada.py');
  expect(readFileSync(join(owner.folder, 'ada.py'), 'utf8')).toBe('# è\nprint(1)\n');
  await owner.club('bot', 'Ada', '--remove');
  expect(await bob.club('bots')).toEqual([]);
});

test('a bot that is not taken is told why', async () => {
  const ada = await joined((await startClub()).url, 'Ada');
  const files = [
    'none.py',
    ada.write('big.py', '#'.repeat(100_001)),
    ada.write('no.py', '\n'),
    ada.write('ok.py', '1'),
  ];
  const codes = [];
  for (const file of files) codes.push((await ada.club('enter', file)).error.code);
  expect(codes).toEqual(['read-failed', 'too-large', 'not-source', 'no-sandbox']);
});
