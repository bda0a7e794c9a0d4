// What the commands of whoever runs a club print.
import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { reachOf } from '../../src/club/http/addresses.ts';
import { computer } from '../support/computer.ts';

const INTERFACES = { wlan0: [{ address: '192.0.2.5', family: 'IPv4', internal: false }] };

/** Listens nowhere: the addresses are those that a server on these interfaces would have. */
async function welcome(...flags) {
  async function serve({ host, port, invite = null }) {
    const { own, others } = reachOf(host, port, INTERFACES);
    return {
      ok: true,
      value: { url: own, addresses: others, invite, ownerLink: `${own}#/club/sign-in/abc`, takesBots: true },
    };
  }
  return (await computer({ clubHosting: async () => ({ serve }) }).rpz(['club', 'serve', ...flags])).stdout;
}

test("serve prints the owner's link, and how to let friends in", async () => {
  const printed = await welcome();
  expect(printed).toContain('http://127.0.0.1:7807/#/club/sign-in/abc');
  expect(printed).toContain('--host 0.0.0.0');
});

test('with --host 0.0.0.0 it prints the address for friends, with the invitation, and its QR code', async () => {
  const address = 'http://192.0.2.5:7807/#/club/join/5%20B';
  const code = renderUnicodeCompact(address, { border: 2 });
  expect(await welcome('--host', '0.0.0.0', '--invite', '5 B')).toContain(`${address}\n${code}`);
});

test('a mistake names its cause', async () => {
  const pc = computer();
  const cases = [
    [['serve', '--url', 'club.example.org'], '--url takes an address such as'],
    [['serve', '--host', ''], '--host'],
    [['serve', '--database', 'club.sqlite'], '--database takes a PostgreSQL URL'],
    [['worker'], 'A worker needs --database'],
    [['owner-link'], 'There is no club in'],
    [['backup', 'club.jsonl'], 'There is no club in'],
    [['restore', 'club.jsonl'], 'there is no such file'],
    [['restore', pc.write('notes.txt', 'hello')], "notes.txt is not a club's backup"],
    [['backup', 'notes.txt'], 'is left as it is'],
  ];
  for (const [args, cause] of cases) {
    const { status, stderr } = await pc.rpz(['club', ...args]);
    expect.soft(stderr).toContain(cause);
    expect.soft(status).not.toBe(0);
  }

  const { stderr } = await pc.rpz([
    'club',
    'backup',
    'club.jsonl',
    '--database',
    `postgres://me:secret@127.0.0.1:${await freePort()}/club`,
  ]);
  expect(stderr).toMatch(/^Can't use the database postgres:\/\/127\.0\.0\.1:\d+\/club: connect ECONNREFUSED/);
  expect(stderr).not.toContain('secret');
});
