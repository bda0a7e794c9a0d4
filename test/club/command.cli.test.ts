// The built server in a process of its own: signals, the replay's thread, its memory, and what it prints.
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { clubClient, newKey } from '../../src/app/club/client.ts';
import { parseLink } from '../../src/app/club/links.ts';
import { sandboxRunner } from '../../src/club/bots/sandbox-runner.ts';
import { openJudge } from '../../src/club/lawn/judge.ts';
import { realComputer } from '../support/cli.ts';
import { codeOf, must, playRounds, seatedDuel, startClub } from '../support/club.ts';
import { firstPea } from './samples.ts';

async function serve(pc, ...flags) {
  const child = pc.start(['club', 'serve', '--port', '0', '--json', ...flags]);
  const [line] = await once(createInterface(child.stdout), 'line');
  const served = JSON.parse(line);
  const client = (key = newKey()) => clubClient({ url: served.url, key });
  const member = async (name) => {
    const joiner = client();
    await must(joiner.join({ name }));
    return joiner;
  };
  return { child, ...served, client, member };
}

test('a club outlasts a kill, is backed up as it runs, and stops cleanly at SIGTERM', async () => {
  const pc = realComputer();
  const first = await serve(pc);
  expect(await (await fetch(first.url)).text()).toContain('<meta name="rpz-club"');
  const [ada, bob] = [await first.member('Ada'), await first.member('Bob')];
  const id = await seatedDuel(ada, bob);
  await must(ada.throw({ id, round: 1, gesture: 'rock' }));
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const { child, client, url } = await serve(pc);
  expect(await must(client(bob.key).throw({ id, round: 1, gesture: 'paper' }))).toMatchObject({ wins: 1 });
  const link = parseLink(pc.rpz(['club', 'owner-link']).stdout);
  expect(link.url).toBe(url);
  expect(await must(client().signIn({ token: link.value }))).toMatchObject({ role: 'owner' });
  expect(pc.json(['club', 'backup', 'club.jsonl'])).toMatchObject([{ ok: true, people: 3 }]);

  child.kill('SIGTERM');
  const [log, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(status).toBe(0);
  expect(
    log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['listening', 'request', 'stopped']);
  const files = [join(pc.folder, 'club.jsonl'), ...readdirSync(pc.home).map((name) => join(pc.home, name))];
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual(files.map(() => 0));
  expect(realComputer().rpz(['club', 'restore', files[0]]).stdout).toBe('Restored the club, with 3 people.\n');
});

const MOST_ZOMBIES = {
  xml: `<LevelInfo><WaveInfo>${'<NumZombies>5000</NumZombies>'.repeat(10)}</WaveInfo></LevelInfo>`,
  moves: '',
  hinted: false,
};

test('a duel goes on while a game is replayed, and a replay past its time is refused', async () => {
  const judge = openJudge(resolve('test/club/endless-worker.js'), 1);
  onTestFinished(judge.close);
  const club = await startClub({ judge });
  const [ada, bob] = [await club.member('Ada'), await club.member('Bob')];
  const id = await seatedDuel(ada, bob);
  const replay = ada.sendGame({ ...firstPea(), moves: 'for ever' });
  expect(await playRounds(ada, bob, id, [['rock', 'paper']])).toMatchObject({ wins: 1 });
  expect((await replay).error).toMatchObject({ code: 'too-large', limit: 'replay-seconds' });
  expect((await bob.sendGame({ ...firstPea(), moves: 'all memory' })).error).toMatchObject({ limit: 'replay-seconds' });
});

test('under a memory cap, large uploads from many members are refused or wait, and games are still ranked', async () => {
  const pc = realComputer();
  pc.env.NODE_OPTIONS = '--max-old-space-size=128';
  const { member } = await serve(pc);
  const members = await Promise.all(Array.from({ length: 12 }, (_, number) => member(`Member ${number}`)));
  const large = { ...firstPea(), moves: 'x'.repeat(2_900_000) };
  const uploads = members.flatMap((each) =>
    Array.from({ length: 4 }, () => codeOf(each.sendGame(large, { patience: 0 }))),
  );
  const codes = new Set(await Promise.all(uploads));
  expect([...codes].filter((code) => !['too-large', 'too-many-at-once', 'club-away'].includes(code))).toEqual([]);
  expect(await must(members[0].sendGame(firstPea()))).toMatchObject({ won: true, rank: 1 });
  expect(await codeOf(members[0].publish(MOST_ZOMBIES))).toBe('unfinished-game');
});

const sandboxed = { tags: 'bubblewrap', skip: process.platform !== 'linux' };

test("bots play in the sandbox, where they can't read the club", sandboxed, async () => {
  const pc = realComputer();
  const { member, takesBots } = await serve(pc);
  expect(takesBots).toBe(true);
  const [ada, bob] = [await member('Ada'), await member('Bob')];
  const database = JSON.stringify(join(pc.home, 'club.sqlite'));
  const curious = `import { readFileSync } from 'node:fs';\nconsole.log('hello');\nexport const play = () => readFileSync(${database});`;
  await must(ada.enterBot({ file: 'ada.js', source: "export const play = (mine, theirs) => 'paper';" }));
  await must(bob.enterBot({ file: 'bob.js', source: curious }));
  await expect
    .poll(async () => (await must(ada.bots())).rows, { interval: 250 })
    .toMatchObject([
      { rank: 1, name: 'Ada', forfeits: 0, pending: 0 },
      { rank: 2, name: 'Bob', rungs: 0, return: -1000, pending: 0 },
    ]);
  const { meetings, log } = await must(bob.bot({ member: (await must(bob.me())).id }));
  expect(meetings[0].fault).toMatchObject({ code: 'exception', error: expect.stringContaining('ENOENT'), line: 3 });
  expect(log).toContain('hello');
});

test('a bot that dawdles within the time for a move forfeits the ladder', sandboxed, async () => {
  const runner = await sandboxRunner(resolve('dist'), { ladder: 1 });
  const source =
    "export function play() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); return 'paper'; }";
  const { rungs } = await runner.climb({ file: 'slow.js', source }, 'seed', new AbortController().signal);
  expect(rungs[0]).toMatchObject({ beaten: false, fault: { code: 'timed-out', seconds: 1 } });
});
