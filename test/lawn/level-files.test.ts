import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInLevel } from '../../src/lawn/built-in.ts';
import { parseLevel } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { writeDealtLevel, writeLevel } from '../../src/lawn/level/write.ts';
import { anyDamage, anyLevel, damage, SEEDED } from './arbitraries.ts';
import { unwrap } from './scenario.ts';

const CLEAN = `<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Città €5" sun="250" plants="sunflower snowpea wallnut" mowers="0 4">
  <Plant type="wallnut" x="5" y="2"/>
  <WaveInfo>
    <NumZombies>5</NumZombies>
    <Wave>
      <Zombie type="football" lane="2" turn="3"/>
      <Zombie type="basic" count="4"/>
    </Wave>
  </WaveInfo>
</LevelInfo>`;

test('the full form gives its level', () => {
  expect(unwrap(parseLevel(CLEAN))).toEqual({
    name: 'Città €5',
    sun: 250,
    plants: ['sunflower', 'snowpea', 'wallnut'],
    mowers: [0, 4],
    planted: [{ type: 'wallnut', x: 5, y: 2 }],
    waves: [
      { kind: 'classic', size: 5 },
      {
        kind: 'listed',
        zombies: [
          { type: 'football', lane: 2, turn: 3, count: 1 },
          { type: 'basic', turn: 1, count: 4 },
        ],
      },
    ],
  });
});

test.each(['levels/My Level.XML', 'C:\\levels\\My Level.xml'])(
  'the classic form is named after its file, %s',
  (file) => {
    const xml = '<LevelInfo><WaveInfo><NumZombies>5</NumZombies></WaveInfo></LevelInfo>';
    expect(unwrap(parseLevel(xml, file))).toEqual(classicLevel('My Level', [5]));
  },
);

describe('is read as people save it', () => {
  test.each([
    ['<?xml version="1.0" encoding="windows-1251"?>', 'cfe8eaede8ea', 'Пикник'],
    ["\r\n <?xml version='1.0' encoding = 'KOI8-R' ?>", 'f0c9cbcec9cb', 'Пикник'],
    ['<?xml version="1.0" encoding="ISO-8859-2"?>', 'a3f364bc', 'Łódź'],
    ['<?xml version="1.0" encoding="Shift_JIS"?>', '8ec590b6', '芝生'],
    ['<?xml version="1.0" encoding="windows-1251"?>', 'd09fd0b8d0ba', 'Пик'],
    ['<?xml version="1.0" encoding="UTF-16"?>', '43697474e0', 'Città'],
    ['<?xml version="1.0" encoding="ISO-2022-KR"?>', '43697474e0', 'Città'],
    ['<?xml version="1.0" encoding="no-such-thing"?>', '43697474e0', 'Città'],
  ])('%j with the bytes %s', (declaration, hex, name) => {
    const rest = '"><WaveInfo><NumZombies>1</NumZombies></WaveInfo></LevelInfo>';
    const parts = [Buffer.from(`${declaration}<LevelInfo name="`), Buffer.from(hex, 'hex'), Buffer.from(rest)];
    expect(parseLevel(Buffer.concat(parts)).value.name).toBe(name);
  });

  const utf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');
  test.each(
    Object.entries({
      'UTF-8 with a BOM': Buffer.from(`\uFEFF${CLEAN}`),
      'UTF-8 declared as Latin-1': Buffer.from(CLEAN.replace('UTF-8', 'ISO-8859-1')),
      'UTF-16 LE': utf16,
      'UTF-16 BE': Buffer.from(utf16).swap16(),
      'Windows-1252': Buffer.from(CLEAN.replace('€', '\x80'), 'latin1'),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'blank lines first': `\n \n${CLEAN}`,
      comments: CLEAN.replace('>5<', '><!-- <!ENTITY a "b"> -->5<'),
      CDATA: CLEAN.replace('>5<', '><![CDATA[5]]><'),
      'an instruction and a DOCTYPE': CLEAN.replace(
        '?>',
        '?><?xml-stylesheet href="a"?><!DOCTYPE LevelInfo [<!ELEMENT LevelInfo ANY>]>',
      ),
      namespaces: CLEAN.replace('<LevelInfo', '<LevelInfo xmlns="urn:a" xmlns:xsi="urn:b" xsi:schemaLocation="a b"'),
      'spaces round values': CLEAN.replace('>5<', '>\n 5 \n<').replace(/(sun|type|x)="(\w+)"/g, "$1 = ' $2 '"),
      'any letter case': CLEAN.replaceAll('LevelInfo', 'LEVELINFO')
        .replace('sun=', 'Sun=')
        .replace('football', 'FootBall'),
      "plants' names": CLEAN.replace('snowpea wallnut', 'snow pea,Wall-nut').replace('"wallnut"', '"Wall_Nut"'),
      "zombies' names": CLEAN.replace('"football"', '"Football Zombie"'),
      commas: CLEAN.replace('"0 4"', '"4, 0,"'),
      'several WaveInfo': CLEAN.replace('<Wave>', '</WaveInfo><WaveInfo><Wave>'),
    }),
  )('%s', (_, source) => {
    expect(parseLevel(source)).toEqual(parseLevel(CLEAN));
  });
});

describe('is refused', () => {
  const waves = (inside) => `<LevelInfo>\n<WaveInfo>\n  ${inside}\n</WaveInfo></LevelInfo>`;
  const standing = (attributes) => `<LevelInfo>\n<Zombie type="basic" ${attributes}/></LevelInfo>`;
  const size = (typed) => waves(`<NumZombies>${typed}</NumZombies>`);

  test.each(
    [
      [size('-90'), 'out-of-range', 3, 3],
      [size('0'), 'out-of-range', 3, 3],
      [size('5001'), 'out-of-range', 3, 3],
      [size('x'), 'not-whole', 3, 3],
      [size('2.5'), 'not-whole', 3, 3],
      [size('1e9'), 'not-whole', 3, 3],
      [size(''), 'not-whole', 3, 3],
      [`\n\n${size('x').replaceAll('\n', '\r')}`, 'not-whole', 5, 3],
      [waves(''), 'no-waves', 2, 1],
      [waves('<Wave/>'), 'empty-wave', 3, 3],
      [waves('<Wave><Zombie/></Wave>'), 'missing-attribute', 3, 9],
      [waves('<!--🧟--><Wave><Zombie type="basic" lane="5"/></Wave>'), 'out-of-range', 3, 38],
      [waves('<Wave><Zombie type="basic" Type="basic"/></Wave>'), 'repeated-attribute', 3, 30],
      [waves('<Wave><Zombie type="basic" count="5000"/><Zombie type="basic"/></Wave>'), 'wave-too-big', 3, 3],
      [waves('<Zombie type="basic"/>'), 'misplaced-element', 3, 3],
      [standing('x="9" y="0"'), 'out-of-range', 2, 22],
      [standing('x="0" y="-1"'), 'out-of-range', 2, 28],
      [standing('x="0" y="0" health="11"'), 'out-of-range', 2, 34],
      [standing('x="0" y="0" health="0"'), 'out-of-range', 2, 34],
      [standing('x="0" y="0" health="half"'), 'not-whole', 2, 34],
      [standing('x="0"'), 'missing-attribute', 2, 1],
      [standing('x="0" y="0" count="2"'), 'unknown-attribute', 2, 34],
      [standing('lane="0"'), 'misplaced-element', 2, 1],
      [waves('<Wave><Zombie type="basic" x="1" y="1"/></Wave>'), 'misplaced-element', 3, 9],
      [size('1').replace('<LevelInfo', '<LevelInfo moves="0"'), 'out-of-range', 1, 12],
      [size('1').replace('<LevelInfo', '<LevelInfo moves="100001"'), 'out-of-range', 1, 12],
      [size('5000').replace('<LevelInfo>', '<LevelInfo><Zombie type="basic" x="0" y="0"/>'), 'wave-too-big', 3, 3],
      [waves('5<NumZombies>5</NumZombies>'), 'stray-text', 3, 3],
      [waves('<!--🧟--><NumZombies>5</Wave>'), 'not-xml', 3, 24],
      ['<!DOCTYPE a [\n<!ENTITY a "b">]><LevelInfo/>', 'entity', 2, 1],
      ['', 'empty-file', 1, 1],
      ['<a>'.repeat(40_000), 'too-deep', 1, 1],
      [' '.repeat(5_000_001), 'too-big', 1, 1],
      [waves('<a/>'.repeat(1_000_000)), 'too-many-elements', 3, 208_179],
      [waves('<NumZombies>1</NumZombies>\n'.repeat(1001)), 'too-many-waves', 1003, 1],
      [waves('<NumZombies>5000</NumZombies>\n'.repeat(12)), 'too-many-zombies', 13, 1],
    ].map(([xml, code, line, column]) => ({ xml, code, line, column })),
  )('as $code at $line:$column', ({ xml, ...mistake }) => {
    expect(parseLevel(xml, 'bad.xml').error).toMatchObject({ code: 'bad-level', file: 'bad.xml', mistakes: [mistake] });
  });

  test('with every mistake at once, each naming the nearest known word', () => {
    const xml = CLEAN.replace('mowers', 'mower')
      .replace('snowpea', 'snowpee')
      .replace('football', 'futball')
      .replaceAll('NumZombies', 'NumZombie')
      .replace('<WaveInfo>', '<Plant type="sunflower" x="5" y="2"/><WaveInfo>');
    expect(parseLevel(xml).error.mistakes).toMatchObject([
      { line: 2, code: 'unknown-plant', nearest: 'snowpea' },
      { line: 2, code: 'unknown-attribute', nearest: 'mowers' },
      { line: 4, code: 'tile-taken', x: 5, y: 2 },
      { line: 5, code: 'unknown-element', nearest: 'NumZombies' },
      { line: 7, code: 'unknown-zombie', nearest: 'football' },
    ]);
  });

  test('or read, however it is mangled', () => {
    fc.assert(
      fc.property(anyDamage, (edits) => {
        const result = parseLevel(damage(CLEAN, edits));
        expect((result.ok ? result.value.waves : result.error.mistakes).length).toBeGreaterThan(0);
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });
});

describe('is written', () => {
  test('so that it reads back as the same level', () => {
    fc.assert(
      fc.property(anyLevel, (level) => void expect(unwrap(parseLevel(writeLevel(level)))).toEqual(level)),
      SEEDED,
    );
  });

  test('expanded, so that it is the same deal with any seed', () => {
    fc.assert(
      fc.property(anyLevel, fc.string(), (level, seed) => {
        const dealt = dealLevel(level, seed);
        expect(dealLevel(unwrap(parseLevel(writeDealtLevel(dealt))), 'another')).toEqual(dealt);
      }),
      SEEDED,
    );
  });

  test('expanded within the limits, even at its largest', () => {
    const dealt = dealLevel(classicLevel('largest', Array(1000).fill(50)), 'seed');
    expect(unwrap(parseLevel(writeDealtLevel(dealt))).waves).toHaveLength(1000);
  });

  test('in the classic form when that is enough', () => {
    expect(writeLevel(classicLevel('mine', [5]), 'mine.xml').replace(/^.*|\s/g, '')).toBe(
      '<LevelInfo><WaveInfo><NumZombies>5</NumZombies></WaveInfo></LevelInfo>',
    );
  });
});

describe('is dealt', () => {
  test('in batches of a fifth, mixed by place in the batch, never twice running in a lane', () => {
    const [wave] = dealLevel(classicLevel('', [53]), 'seed').waves;
    const batch = (turn) => wave.filter((zombie) => zombie.turn === turn);
    expect([1, 2, 3, 4, 5, 6, 7].map((turn) => batch(turn).length)).toEqual([10, 10, 10, 10, 10, 3, 0]);
    expect(
      batch(2)
        .map(({ type }) => type)
        .join(' '),
    ).toBe('basic basic bucket newspaper football bucket basic newspaper bucket gargantuar');
    expect(
      wave.filter((zombie, index) => zombie.turn === wave[index - 1]?.turn && zombie.lane === wave[index - 1].lane),
    ).toEqual([]);
  });

  test('the same in every release', () => {
    const lanes = (level) => dealLevel(level, 'picnic').waves.map((wave) => wave.map(({ lane }) => lane).join(''));
    expect(lanes(builtInLevel('level'))).toMatchInlineSnapshot(`
      [
        "11214",
        "0414211343",
        "230420420123432",
      ]
    `);
    expect(lanes(unwrap(parseLevel(CLEAN)))).toMatchInlineSnapshot(`
      [
        "11214",
        "04132",
      ]
    `);
  });

  test('with all five zombies in the long classic level', () => {
    expect(
      new Set(
        dealLevel(builtInLevel('long-night'), '')
          .waves.flat()
          .map(({ type }) => type),
      ).size,
    ).toBe(5);
  });
});
