import { createHash } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { FRAME_SCRIPT } from '../../src/app/bots/frame.ts';
import { BOT_BYTES } from '../../src/app/bots/kept-bots.ts';
import { addBot, readBotFile, renameBot, saveEditedBot } from '../../src/app/bots/own-bots.ts';
import { CONTENT_SECURITY_POLICY } from '../../src/server/policy.ts';
import { memoryTables } from '../../src/web/store/browser/memory.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';

const ADA = { game: 'rps', language: 'python', name: 'ada', source: 'first' };

let store: ReturnType<typeof storeOnTables>;
beforeEach(async () => {
  store = storeOnTables(memoryTables());
  await addBot(store, ADA);
});

const kept = async () =>
  Promise.all((await store.listBots()).map(async (bot) => `${bot.name}: ${await store.getBot(bot)}`));

test("an edit replaces the source that it was made to, and becomes a copy beside another window's", async () => {
  await saveEditedBot(store, { ...ADA, source: 'here' }, 'first');
  expect((await saveEditedBot(store, { ...ADA, source: 'there' }, 'first')).value.name).toBe('ada 2');
  expect(await kept()).toEqual(['ada: here', 'ada 2: there']);
});

test('a name that is taken or too long, and a source that is too big, change nothing', async () => {
  await addBot(store, { ...ADA, name: 'bob', source: 'second' });
  const refusals = [
    await addBot(store, { ...ADA, name: 'BOB ' }),
    await renameBot(store, ADA, 'Bob'),
    await renameBot(store, ADA, 'x'.repeat(51)),
    await saveEditedBot(store, { ...ADA, source: 'é'.repeat(BOT_BYTES / 2 + 1) }, 'first'),
  ];
  expect(refusals.map(({ error }) => error.code)).toEqual(['bot-exists', 'bot-exists', 'bad-name', 'bot-too-big']);
  expect(await kept()).toEqual(['ada: first', 'bob: second']);
});

test.each(['eve', 'Ada', 'ada'])('a bot is renamed to %s', async (name) => {
  await renameBot(store, ADA, name);
  expect(await kept()).toEqual([`${name}: first`]);
});

test('a file is read as Notepad saves it, and what is no source is refused', () => {
  const utf16 = Buffer.from('\uFEFF# città\r\n', 'utf16le');
  expect(readBotFile('lawn', 'My.Bot.PY', utf16).value).toEqual({
    game: 'lawn',
    language: 'python',
    name: 'My.Bot',
    source: '# città\n',
  });
  expect(readBotFile('rps', 'bot.mjs', Buffer.from('')).value.language).toBe('javascript');
  expect(readBotFile('rps', 'bot.py.txt', utf16).error.code).toBe('not-a-bot-file');
  expect(readBotFile('rps', 'bot.py', Buffer.from('PK\x03\x04\0\0')).error.code).toBe('not-a-bot-file');
  expect(readBotFile('rps', 'bot.py', Buffer.alloc(BOT_BYTES + 1, 'x')).error.code).toBe('bot-too-big');
});

test("the policy names the frame's script as it is", () => {
  expect(CONTENT_SECURITY_POLICY).toContain(`'sha256-${createHash('sha256').update(FRAME_SCRIPT).digest('base64')}'`);
});
