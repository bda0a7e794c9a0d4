import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/core/hash.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { makeCode, parseCode } from '../../src/lawn/share.ts';
import { linkTo } from '../../src/lawn/share-link.ts';
import { computer } from '../support/computer.ts';

const level = classicLevel('Picnic', [5, 10, 15]);
/** Between them, their codes have every sign that chats and mail tamper with, and every length that base64 ends on. */
const SHARED = Array.from({ length: 24 }, (_, number) => {
  const shared = { level, seed: hashOf(String(number)).slice(number) + hashOf(`${number}!`) };
  return { shared, code: makeCode(shared) };
});
const [{ shared, code }] = SHARED;
const link = (of: string) => linkTo(of, 'https://example.org/rpz1-games/#/home');
const broken = (text: string, gap: string, width = 17) => text.replace(new RegExp(`.{${width}}`, 'g'), `$&${gap}`);

describe('a code is found', () => {
  test.each<[string, (code: string) => string]>([
    ['after a space', (it) => ` ${it}`],
    ['in a sentence', (it) => `Try this one: ${it}. It is hard`],
    ['with words after its link', (it) => `${link(it)} have fun, Ada`],
    ['with words stuck to both ends', (it) => `look${it}Sent from my phone`],
    ['in quotes and brackets', (it) => `“(<${link(it)}>)”`],
    ['in italics', (it) => `__${it}__`],
    ['in a Markdown link whose text is cut short', (it) => `[${link(it).slice(0, -9)}…](${link(it)})`],
    ['with Markdown escapes', (it) => it.replace(/[-_]/g, '\\$&')],
    ['in a quoted reply', (it) => `Ada wrote:\r\n> > ${broken(link(it), '\r\n> > ', 7)}\r\n\r\nThanks`],
    ['with soft line breaks', (it) => broken(it, '=\r\n')],
    ['with invisible characters', (it) => `\u202A${broken(it, '\u200B\u00AD')}\u202C`],
    ['with a capital', (it) => it.replace('r', 'R')],
    ['with long dashes for pairs of hyphens', (it) => it.replaceAll('--', '—')],
    ['with other dashes for hyphens', (it) => it.replaceAll('-', '–')],
    ['with unbreakable hyphens', (it) => it.replaceAll('-', '\u2011')],
    ['with a tracking tag', (it) => `${link(it)}?utm_source=chat&fbclid=Iw_3`],
    ['behind a redirect', (it) => `https://safe.example/?url=${encodeURIComponent(link(it))}&data=05%7C02`],
    ['behind two', (it) => `https://l.example/?u=${encodeURIComponent(encodeURIComponent(broken(link(it), '\n')))}`],
  ])('%s', (_, wrap) => {
    expect(SHARED.map((one) => parseCode(wrap(one.code)).value)).toEqual(SHARED.map((one) => one.shared));
  });

  test('in samples that have what is tampered with', () => {
    const codes = SHARED.map((one) => one.code);
    expect(codes.join(' ')).toMatch(/(?=.*--)(?=.*_)/);
    expect(new Set(codes.map(({ length }) => length % 4)).size).toBe(3);
  });

  test('but not with a letter changed, whatever follows it', () => {
    const changed = `${code.slice(0, 20)}${code[20] === 'A' ? 'B' : 'A'}${code.slice(21)}`;
    expect(parseCode(`${changed} have fun`).error.fault).toBe('damaged');
  });
});

describe('in the terminal', () => {
  test('a wrapped code plays, and a level whose name looks like one is still found', async () => {
    const pc = computer();
    const [start] = await pc.json(['lawn', '--level', ` Try ${link(code)} tonight!`]);
    expect(start.state).toMatchObject({ level: 'Picnic', seed: shared.seed });
    expect((await pc.json(['lawn', '--level', ` ${code.slice(0, -4)}`]))[0].error.code).toBe('bad-code');
    expect((await pc.json(['lawn', '--level', 'old/rpz1-test.xml']))[0].error.code).toBe('bad-level');

    await pc.rpz(['lawn', 'level', 'keep', code, '--name', 'My rpz1-test']);
    expect((await pc.json(['lawn', '--level', 'my rpz1-test']))[0].state.level).toBe('My rpz1-test');
  });

  test('a code that is pasted in several lines is read to its end', async () => {
    const terminal = computer().sitDown(['lawn', '--name', 'Ada']);
    await terminal.answers('> ', 'levels');
    await terminal.answers('Level [level]', code.slice(0, 30));
    await terminal.answers('Paste the rest', `> ${code.slice(30)}`);
    await terminal.sees('Picnic');
  });

  test('the receiver keeps the very deal, once, beside a namesake, or as a file to edit', async () => {
    const pc = computer();
    const keep = async (...args) => (await pc.json(['lawn', 'level', 'keep', ...args]))[0];
    expect(await keep(code)).toEqual({ ok: true, name: 'Picnic', file: null });
    expect((await pc.json(['lawn', '--level', code], ['keep']))[1].kept).toBe('Picnic');
    expect((await keep(SHARED[1].code)).name).toBe('Picnic 2');
    expect((await keep(code, '--name', 'picnic 2')).error.code).toBe('level-exists');

    await keep('Picnic', 'remix.xml');
    const kept = parseLevel(readFileSync(join(pc.folder, 'remix.xml')), 'remix.xml').value;
    expect(dealLevel(kept, 'any other seed')).toEqual(dealLevel(level, shared.seed));
  });

  test('sharing a level that is proven lost warns, and prints its code all the same', async () => {
    const pc = computer();
    const xml = '<LevelInfo plants="" mowers=""><WaveInfo><NumZombies>1</NumZombies></WaveInfo></LevelInfo>';
    const args = ['lawn', 'share', pc.write('lost.xml', xml), '--seed', 's'];
    const { status, stdout, stderr } = await pc.rpz(args);
    expect([status, stdout]).toEqual([0, `${makeCode({ level: parseLevel(xml, 'lost.xml').value, seed: 's' })}\n`]);
    expect(stderr).toMatch(/cannot be won.*\n.*--seed/);
    expect((await pc.rpz([...args, '--lang', 'it'])).stderr).toContain('non si può vincere');
    expect((await pc.rpz(['lawn', 'share', 'first-pea'])).stderr).toBe('');
  });
});
