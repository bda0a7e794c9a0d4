import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { clubClient, newKey } from '../../src/app/club/client.ts';
import { ADDRESS_RATES, AT_ONCE, PERSONAL_RATES, SIZES } from '../../src/app/club/limits.ts';
import { NEWS_PATH } from '../../src/app/club/news-messages.ts';
import { API_PATH } from '../../src/app/club/routes.ts';
import { addressOf, reachOf } from '../../src/club/http/addresses.ts';
import { newId } from '../../src/core/ids.ts';
import { say } from '../../src/i18n/format.ts';
import { clubWordsIn } from '../../src/i18n/terminal-club.ts';
import { codeOf, must, playRounds, seatedDuel, startClub } from '../support/club.ts';
import { firstPea, numberRunner, submission } from './samples.ts';

async function raw({ url, key }, method, path, body, headers = {}) {
  const request = { method, body, duplex: 'half', headers: { Authorization: `Bearer ${key}`, ...headers } };
  const response = await fetch(url + API_PATH + path, request);
  return { status: response.status, ...(await response.json()).error, wait: response.headers.get('Retry-After') };
}

const inChunks = (bytes) => new Blob([' '.repeat(bytes)]).stream();

test('a malformed or oversized request is refused, with the cause', async () => {
  const club = await startClub({ runner: numberRunner() });
  const ada = await club.member('Ada');
  const duel = (rules) => JSON.stringify({ mode: 'extra', bestOf: 3, pace: 'live', ...rules });
  const path = `/duels/${newId()}`;
  const tooLarge = (limit) => ({ status: 413, limit, most: SIZES[limit] });
  const cases = [
    [['PUT', path, '{"mode":'], { status: 400, detail: 'The body must be a JSON object' }],
    [['PUT', path, 'null'], { status: 400 }],
    [['PUT', path], { status: 400, field: 'mode' }],
    ...[4, -1, 1001, 1.5, '3'].map((bestOf) => [['PUT', path, duel({ bestOf })], { status: 400, field: 'bestOf' }]),
    [['PUT', '/duels/short', duel()], { status: 400, field: 'id' }],
    [['GET', '/boards/%00'], { status: 400, field: 'board' }],
    [['GET', '/boards/%E0%A4%A'], { status: 404, code: 'no-such-board' }],
    [['GET', '/boards/first-pea?after=1%20OR%201'], { status: 400, field: 'after' }],
    [['GET', '/levels?after=99999999999999999999'], { status: 400, field: 'after' }],
    [['GET', '/levels?order=xml'], { status: 400, field: 'order' }],
    [['POST', '/games', '['.repeat(100_000)], { status: 400, detail: 'A body holds at most 100 values' }],
    [['PUT', path, ' '.repeat(5_000)], tooLarge('request-bytes')],
    [['PUT', path, inChunks(5_000)], tooLarge('request-bytes')],
    [['POST', '/games', inChunks(3_000_001)], tooLarge('upload-bytes')],
    [['POST', '/games', JSON.stringify({ ...firstPea(), moves: 'é'.repeat(500_001) })], tooLarge('moves-bytes')],
    [['POST', '/levels', JSON.stringify({ ...submission(), xml: ' '.repeat(1_000_001) })], tooLarge('level-bytes')],
    [['PUT', '/me/bot', JSON.stringify({ file: 'a.py', source: ' '.repeat(100_001) })], tooLarge('bot-bytes')],
    [['GET', '/../../v1/listPlayers'], { status: 404, code: 'no-such-route' }],
  ];
  for (const [request, refusal] of cases) expect.soft(await raw(ada, ...request), request[1]).toMatchObject(refusal);

  const { error } = await ada.enterBot({ file: 'a.py', source: ' '.repeat(4_000_000) });
  expect(say(clubWordsIn({ language: 'en' }).problems, error)).toBe('The club takes at most 3,000,000 bytes at once.');
  expect(club.logs.filter((line) => /"level":"(warn|error)"/.test(line))).toEqual([]);
});

test('a socket that starts with anything but a good key is closed', async () => {
  const club = await startClub();
  for (const message of [
    'nonsense',
    ' '.repeat(5_000),
    ...[
      { key: newKey(), topics: [] },
      { number: 1, throw: { id: 'a', round: 1, gesture: 'rock' } },
    ].map((each) => JSON.stringify(each)),
  ]) {
    const socket = new WebSocket(club.url.replace('http', 'ws') + NEWS_PATH);
    await once(socket, 'open');
    socket.send(message);
    await once(socket, 'close');
  }
  expect(await codeOf(club.stranger().health())).toBe('ok');
});

test('whoever leaves large answers unread is sent no more until they let go, and the others go on', async () => {
  const club = await startClub();
  const [ada, bob] = [await club.member('Ada'), await club.member('Bob')];
  const level = { author: ada.id, name: 'Large', tries: 0, wins: 0, likes: 0, hardness: 0, publishedAt: 0 };
  // More than a socket's buffers take.
  const levels = Array.from({ length: 16 }, (_, id) => ({ ...level, id: String(id), xml: ' '.repeat(1_000_000) }));
  await club.inside().database.db.insertInto('levels').values(levels).execute();

  const download = () => get(`${club.url}${API_PATH}/me/data`, { headers: { Authorization: `Bearer ${ada.key}` } });
  const unread = Array.from({ length: AT_ONCE['large-answers'].own }, download);
  await Promise.all(unread.map((request) => new Promise((resolve) => request.on('response', resolve))));
  const refusal = await raw(ada, 'GET', '/levels/0');
  expect(refusal).toMatchObject({ status: 429, limit: 'large-answers', wait: '1' });
  expect(say(clubWordsIn({ language: 'en' }).problems, refusal)).toContain('sends at most 10 files at once');
  expect([await codeOf(ada.me()), await codeOf(bob.level({ id: '0' }))]).toEqual(['ok', 'ok']);

  for (const request of unread) request.destroy();
  await expect.poll(() => codeOf(ada.level({ id: '0' }))).toBe('ok');
});

describe('rates', () => {
  test('a member who asks too often is told the limit, and the others go on', async () => {
    const club = await startClub();
    const [ada, bob] = [await club.member('Ada'), await club.member('Bob')];
    const { most, seconds } = PERSONAL_RATES.downloads;
    for (let count = 0; count < most; count++) await must(ada.myData());
    const refusal = await raw(ada, 'GET', '/me/data');
    expect(refusal).toMatchObject({ status: 429, limit: 'downloads', most, seconds, wait: String(refusal.retryAfter) });
    expect(say(clubWordsIn({ language: 'it' }).problems, refusal)).toContain('al massimo 10 download in 10 minuti');

    await club.inside().rates.charge('requests', ada.id, PERSONAL_RATES.requests.most);
    expect((await ada.me()).error).toMatchObject({ code: 'too-often', limit: 'requests' });
    expect(await codeOf(bob.myData())).toBe('ok');
  });

  test.each([
    ['newcomers', 'moss', 200],
    ['wrong-codes', 'guess', 403],
  ])(
    'an address may have so many %s, and only a proxy that is known can name another',
    async (limit, invite, status) => {
      for (const proxies of [0, 1]) {
        const club = await startClub({ invite: 'moss', crowd: 1, proxies });
        const join = (from) =>
          raw(club.stranger(), 'POST', '/members', JSON.stringify({ name: newId(), invite }), {
            'X-Forwarded-For': from,
          });
        for (let count = 0; count < ADDRESS_RATES[limit].most; count++)
          expect(await join(`first${count}, a`)).toMatchObject({ status });
        expect(await join('a')).toMatchObject({ status: 429, limit });
        expect(await join('b')).toMatchObject({ status: proxies ? status : 429 });
      }
    },
  );

  test('a class of 40 behind one address meets none', async () => {
    const club = await startClub({ invite: 'moss' });
    // They repeat a request that a busy machine leaves unanswered, so a limit would show only in the log.
    const member = async (name) => {
      const client = clubClient({ url: club.url, key: newKey() }, { patience: 100_000 });
      await must(client.join({ name, invite: 'moss' }));
      return client;
    };
    const pair = async (_, number) => {
      for (const invite of ['mos', 'mross', 'moos']) await club.stranger().join({ name: 'Typo', invite });
      const [first, second] = [await member(`First ${number}`), await member(`Second ${number}`)];
      await playRounds(first, second, await seatedDuel(first, second, { bestOf: 1 }), [['rock', 'paper']]);
      await Promise.all([first, second].map((member) => must(member.sendGame(firstPea()))));
      return first;
    };
    const [first] = await Promise.all(Array.from({ length: 20 }, pair));
    expect(await must(first.board({ board: 'first-pea' }))).toMatchObject({ total: 40 });
    expect(club.logs.filter((line) => line.includes('"status":429'))).toEqual([]);
  });

  test('a member has so many open duels', async () => {
    const ada = await (await startClub()).member('Ada');
    const create = () => ada.createDuel({ id: newId(), mode: 'extra', bestOf: 3, pace: 'live' });
    for (let count = 1; count < SIZES['open-duels']; count++) await must(create());
    const last = await must(create());
    expect((await create()).error).toEqual({ code: 'too-large', limit: 'open-duels', most: 50 });
    await must(ada.resign(last));
    await must(create());
  });
});

test('an IPv6 network counts as one address', () => {
  const from = (remoteAddress) => addressOf({ headers: {}, socket: { remoteAddress } }, 0);
  expect(from('2001:db8::1')).toBe(from('2001:0DB8:0:0:ffff::2'));
  expect(from('2001:db8::1')).not.toBe(from('2001:db8:0:1::1'));
  expect(from('::ffff:192.0.2.1')).toBe('192.0.2.1');
});

test('friends are given the address of a real network first', () => {
  const on = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }];
  const interfaces = {
    lo: on('127.0.0.1', { internal: true }),
    docker0: on('198.51.100.1'),
    wlan0: [...on('2001:db8::5', { family: 'IPv6' }), ...on('192.0.2.5')],
  };
  expect(reachOf('0.0.0.0', 7807, interfaces)).toEqual({
    own: 'http://127.0.0.1:7807/',
    others: ['http://192.0.2.5:7807/', 'http://198.51.100.1:7807/'],
  });
  expect(reachOf('::1', 80, interfaces)).toEqual({ own: 'http://[::1]/', others: [] });
});
