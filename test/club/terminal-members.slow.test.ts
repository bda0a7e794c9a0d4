import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { codeOf, must, startClub } from '../support/club.ts';
import { computer } from '../support/computer.ts';
import { joined } from './terminal.ts';

const keyFiles = ({ home }) => readdirSync(join(home, 'clubs/keys')).map((file) => join(home, 'clubs/keys', file));

async function listen(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

describe('joining', () => {
  test('keeps a key that only its user can read, and that is never printed', async () => {
    const { url } = await startClub();
    const pc = computer();
    const { stdout } = await pc.rpz(['club', 'join', url.slice('http://'.length, -1), '--name', 'Ada', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, name: 'Ada' });
    const [file, ...others] = keyFiles(pc);
    expect([statSync(file).mode & 0o777, others]).toEqual([0o600, []]);
    expect(stdout).not.toContain(JSON.parse(readFileSync(file, 'utf8')).key);
    expect(await pc.json(['club', 'join', url, '--name', 'ada'])).toMatchObject([{ ok: true, name: 'Ada' }]);
  });

  test('takes the invitation as a flag, in a link or as an answer, and says why it refuses', async () => {
    const { url } = await startClub({ invite: '5B' });
    const pc = computer();
    const join = (...args) => pc.rpz(['club', 'join', ...args]);
    expect(await join(url, '--name', 'Ada')).toMatchObject({ status: 1, stderr: expect.stringContaining('--invite') });
    expect((await pc.json(['club', 'me']))[0].error.code).toBe('not-joined');
    expect((await join(url, '--name', 'Ada', '--invite', '5B')).status).toBe(0);
    expect((await join(`${url}#/club/join/5B`, '--name', 'Bob')).status).toBe(0);
    expect(await join(url)).toMatchObject({ status: 2, stderr: expect.stringContaining('--name') });

    const person = computer().sitDown(['club', 'join', url]);
    await person.answers('Your name:', 'ADA');
    await person.answers('The invitation code:', '5c');
    await person.sees("that isn't it");
    await person.answers('The invitation code:', '5b');
    await person.sees('A member is already called');
    await person.answers('Your name:', 'Cy');
    await person.sees('You are Cy, a member');
  });

  test('goes on with the same key when the answer was lost', async () => {
    const club = await startClub();
    let isLosing = true;
    const proxy = await listen(async (request, response) => {
      const { method, headers } = request;
      const body = method === 'GET' ? undefined : Buffer.concat(await request.toArray());
      const answer = await fetch(new URL(request.url, club.url), { method, headers, body });
      // Words that are no club's, so that the client doesn't spend its patience.
      if (isLosing && method === 'POST') response.end('lost');
      else response.writeHead(answer.status).end(await answer.text());
    });
    const pc = computer();
    expect((await pc.rpz(['club', 'join', proxy, '--name', 'Ada'])).status).toBe(1);
    isLosing = false;
    expect(await pc.json(['club', 'join', proxy, '--name', 'Ada'])).toMatchObject([{ ok: true, name: 'Ada' }]);
  });

  test('a second device signs in by a link, once', async () => {
    const { url } = await startClub();
    const { link } = await (await joined(url, 'Ada')).club('link');
    const second = computer();
    expect(await second.json(['club', 'join', link])).toMatchObject([{ ok: true, name: 'Ada' }]);
    expect((await computer().json(['club', 'join', link]))[0].error.code).toBe('dead-link');
    expect((await computer().rpz(['club', 'join', link.slice(0, -9)])).stderr).toContain('copied whole');
  });

  test('a name given up on another device is free for a newcomer here, and both keys stay', async () => {
    const { url } = await startClub();
    const pc = await joined(url, 'Ada');
    await (await joined((await pc.club('link')).link, 'Ada')).club('rename', 'Grace');
    await joined(url, 'Ada', pc);
    expect(await pc.club('me')).toMatchObject({ name: 'Ada', others: [{ name: 'Grace' }] });
  });

  test("a club's links may have another address than the one that it was joined at", async () => {
    const elsewhere = await listen((_, response) => response.end('<html>'));
    const club = await startClub({ url: elsewhere });
    const pc = await joined(club.url, 'Ada');
    const { link } = await pc.club('duel');
    expect(link).toContain(`${elsewhere}#/club/duel/`);
    expect(await pc.club('duel', link)).toMatchObject({ ok: true, link, state: { player: 'Ada' } });
  });

  test('--club and --name default to the last joined', async () => {
    const [first, second] = [await startClub(), await startClub()];
    const pc = await joined(first.url, 'Ada');
    await joined(first.url, 'Bob', pc);
    await joined(second.url, 'Cy', pc);
    expect(await pc.club('me')).toMatchObject({ name: 'Cy', club: second.url });
    expect(await pc.club('me', '--club', first.url.replace('127.0.0.1', 'localhost'))).toMatchObject({ name: 'Bob' });
    expect(await pc.club('me', '--name', 'ada')).toMatchObject({ name: 'Ada', club: first.url });
    const { error } = await pc.club('me', '--name', 'Ada', '--club', second.url);
    expect(error).toMatchObject({ code: 'not-joined', message: expect.stringContaining(`Ada, at ${first.url}`) });
  });

  test('a damaged key is named, left alone, and stops no other', async () => {
    const pc = await joined((await startClub()).url, 'Ada');
    writeFileSync(join(pc.home, 'clubs/keys/torn.json'), '{"url');
    expect(await pc.rpz(['club', 'me'])).toMatchObject({ status: 0, stderr: expect.stringContaining('torn.json') });
    expect(keyFiles(pc)).toHaveLength(2);
  });

  test('what is no club, or no address, is told apart', async () => {
    const site = await listen((_, response) => response.end('<html>'));
    const pc = computer();
    expect((await pc.json(['club', 'join', site, '--name', 'Ada']))[0].error.code).toBe('not-a-club');
    expect(await pc.rpz(['club', 'join', 'my club', '--name', 'Ada'])).toMatchObject({ status: 2 });
  });
});

test('a member renames, downloads, signs out and leaves', async () => {
  const club = await startClub();
  const ada = await joined(club.url, 'Ada');
  expect(await ada.club('rename', 'Grace')).toEqual({ ok: true, name: 'Grace' });
  expect((await ada.club('data', '--name', 'Grace')).person.name).toBe('Grace');
  expect(await ada.club('data', 'mine.json')).toEqual({ ok: true, file: 'mine.json' });
  expect((await ada.club('data', 'mine.json')).error.code).toBe('file-exists');

  const { link } = await ada.club('link');
  const oldKey = club.stranger(JSON.parse(readFileSync(keyFiles(ada)[0], 'utf8')).key);
  await ada.club('sign-out');
  expect([keyFiles(ada), await codeOf(oldKey.me())]).toEqual([[], 'not-signed-in']);

  await ada.club('join', link);
  const hesitant = ada.sitDown(['club', 'leave']);
  await hesitant.answers('for good? [y/N]', '');
  await hesitant.sees('[exit 0]');
  expect(await ada.club('leave')).toEqual({ ok: true, name: 'Grace' });
  expect([keyFiles(ada), (await must((await club.owner()).members())).rows.length]).toEqual([[], 1]);
});

test("the owner's tools work for the owner alone, and a name stays text", async () => {
  const club = await startClub();
  const owner = await joined(club.ownerLink, 'Teacher');
  const name = '=1+1';
  const pupil = await joined(club.url, `\u202E${name}`);
  for (const tool of [['members'], ['remove', 'Teacher'], ['reset', 'Teacher'], ['invite', 'x'], ['marks']]) {
    expect((await pupil.club(...tool)).error.code).toBe('owner-only');
  }
  for (const args of [['members'], ['members', '--json'], ['members', '--csv'], ['marks']]) {
    const { stdout } = await owner.rpz(['club', ...args]);
    expect(stdout).toContain(args.includes('--csv') || args.includes('marks') ? "'=1+1" : '=1+1');
    expect(stdout).not.toContain('\u202E');
  }

  expect(await owner.club('invite', '6B')).toEqual({ ok: true, invite: '6B', link: `${club.url}#/club/join/6B` });
  expect((await owner.club('invite', '--none')).invite).toBeNull();

  const { link } = await owner.club('reset', name);
  for (const command of ['me', 'leave']) expect((await pupil.club(command)).error.code).toBe('not-signed-in');
  expect(await pupil.club('join', link)).toMatchObject({ ok: true, name });
  expect((await owner.club('remove', 'Teachr')).error.message).toContain('Did you mean "Teacher"?');
  await owner.club('remove', name);
  expect(await owner.club('members')).toMatchObject([{ name: 'Teacher', role: 'owner' }]);
});
