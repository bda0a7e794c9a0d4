import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../src/rps/arena/standings.ts';
import { leadsAt } from '../../src/rps/arena/transcripts.ts';
import { rpsReport } from '../../src/terminal/arena/report/rps-report.ts';
import { WORDS } from '../support/words.ts';

const SETTINGS = { mode: 'regular', throws: 60, matches: 1, seed: '<i>', timeout: 1 };
const EVE = '<img src=x onerror="alert(1)">\u202E';
const FAULT = { code: 'exception', error: '</p><script>', file: 'b&d.py', line: 3 };

const match = (names, throws, net, faults = [null, null]) => ({
  names,
  throws,
  faults,
  match: 1,
  nets: [net, -net],
  throwsPlayed: throws[0].length,
});

// Rock is 0, paper 1 and scissors 2.
const RESULTS = [
  match(['stone', EVE], ['0'.repeat(60), '1'.repeat(60)], -60),
  match(['stone', 'broken'], ['0'.repeat(10), '1'.repeat(10)], 40, [null, FAULT]),
  match([EVE, 'broken'], ['', ''], 60, [null, FAULT]),
];

function reportIn(language) {
  const entrants = ['stone', EVE, 'broken'].map((name) => ({ name, source: { kind: 'command', command: name } }));
  const standings = standingsOf({ entrants, against: null, settings: SETTINGS }, RESULTS);
  const skipped = [{ path: 'class/<b>.zip', code: 'archive' }];
  return rpsReport(WORDS[language], { settings: SETTINGS, standings, results: RESULTS, skipped });
}

const textOf = (markup) => markup.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
const cardOf = (page, place) => textOf(new RegExp(`<article id="bot-${place}">.*?</article>`, 's').exec(page)[0]);

test('a running score counts the throws after a forfeit as they are scored', () => {
  expect(leadsAt(RESULTS[1], [5, 10, 11, 60])).toEqual([-5, -10, -9, 40]);
});

describe('the report', () => {
  test("tells a bot's habits, who exploited it, and its forfeits", () => {
    const page = reportIn('en');
    expect(cardOf(page, 1)).toMatch(
      /^ 2 stone Rock 100% Paper 0% .*It throws Rock: 100% of the time \(by chance, 33%\)/,
    );
    // It beat the broken bot only by its forfeit.
    expect(cardOf(page, 1)).toMatch(/Exploited by &lt;img.* \+1000 It exploited Nobody/);
    expect(cardOf(page, 2)).toContain('broken forfeited 2 matches: failed at b&amp;d.py, line 3');
    expect(cardOf(reportIn('it'), 1)).toContain('Il bot gioca Sasso: 100% delle volte');
  });

  test.each(['en', 'it'])(
    'in %s keeps texts as text, needs no other file, and has every place it links to',
    (language) => {
      const page = reportIn(language);
      expect(page).not.toMatch(/<img|<script|<b>\.zip|seed <i>|\u202E|url\(|undefined|NaN|>false/);
      const targets = new Set([...page.matchAll(/href="([^"]*)"/g)].map(([, address]) => address));
      expect([...targets].filter((address) => !page.includes(`id="${address.slice(1)}"`))).toEqual(['#-']);
      expect([...targets].filter((address) => address.startsWith('#pair'))).toHaveLength(3);
    },
  );
});
