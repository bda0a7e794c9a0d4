import { expect, test } from 'vitest';
import { levelMistakes as english } from '../../src/i18n/en/mistakes.ts';
import { say } from '../../src/i18n/format.ts';
import { levelMistakes as italian } from '../../src/i18n/it/mistakes.ts';
import { parseLevel } from '../../src/lawn/level/parse.ts';

/** `^` stands before the place that must be named. */
test.each([
  ['<LevelInfo name=^“Picnic”/>', 'curly-quote'],
  ['<LevelInfo name=^‘Picnic’/>', 'curly-quote'],
  ['<LevelInfo name="Picnic^”><WaveInfo/></LevelInfo>', 'curly-quote'],
  ['<LevelInfo name="Picnic^” sun="5"/>', 'curly-quote'],
  ['<?xml version=^“1.0”?><LevelInfo/>', 'curly-quote'],
  ['<LevelInfo tip="It’s “easy”" sun=^5/>', 'unquoted-value'],
  ['<LevelInfo name="Peas ^& Quiet"/>', 'bare-ampersand'],
  ['<LevelInfo name="🧟 R^&D"/>', 'bare-ampersand'],
  ['<LevelInfo name="Citt^&agrave;"/>', 'unknown-entity'],
  ['<LevelInfo tip="sun ^< 50"/>', 'unclosed-quote'],
  ['<LevelInfo name="Picnic>^<WaveInfo/></LevelInfo>', 'unclosed-quote'],
  ['<LevelInfo^\u00A0sun="5"/>', 'odd-space'],
  ['<LevelInfo sun="5"^par="9"/>', 'unclosed-tag'],
  ['<LevelInfo sun="5" sun="6"^/>', 'twice'],
  ['<LevelInfo><Plant>^</LevelInfo>', 'no-end-tag'],
  ['<LevelInfo><WaveInfo>^', 'no-end-tag'],
  ['<LevelInfo>^<!— a note —></LevelInfo>', 'bare-bracket'],
  ['<LevelInfo><!-- a ^-- b --></LevelInfo>', 'bad-comment'],
  ['<!-- mine -->^<?xml version="1.0"?><LevelInfo/>', 'late-declaration'],
  ['<?xml ^encoding="UTF-8"?><LevelInfo/>', 'bad-declaration'],
  ['^{\\rtf1 <LevelInfo/>}', 'no-root'],
  ['<LevelInfo/>^<LevelInfo/>', 'after-root'],
  ['<LevelInfo name="^\u001B[2J"/>', 'bad-character'],
])('%s: %s', (marked, fault) => {
  const [mistake] = parseLevel(marked.replace('^', '')).error.mistakes;
  expect(mistake).toMatchObject({ code: 'not-xml', fault, line: 1, column: [...marked].indexOf('^') + 1 });
  expect(say(italian, mistake)).not.toContain(mistake.detail);
  expect(say(english, mistake)).not.toBe(say(english, { ...mistake, fault: 'other' }));
});
