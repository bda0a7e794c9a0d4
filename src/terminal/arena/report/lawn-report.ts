import { html } from 'hono/html';
import type { Skipped } from '../../../app/bots/host.ts';
import { printable } from '../../../i18n/format.ts';
import type { TerminalWords } from '../../../i18n/terminal.ts';
import { type LawnTable, reasonOf } from '../lawn-results.ts';
import { cardHtml, type Html, pageHtml } from './page.ts';
import { barsFor, heatMapHtml, rankingHtml, type Square } from './tables.ts';

interface Outcome {
  readonly seed: string;
  readonly table: LawnTable;
  readonly skipped: readonly Skipped[];
}

/** The lawn arena's results as one page that needs nothing else. */
export function lawnReport(words: TerminalWords, { seed, table, skipped }: Outcome): string {
  const { lawn } = words.arenaResults;
  const { titles, sections, lawn: own } = words.report;
  return pageHtml({
    words,
    title: titles.lawn,
    summary: lawn.summary(table.courses.length, seed),
    sections: [
      { id: 'ranking', title: sections.ranking, help: lawn.legend, body: lawnRanking(words, table) },
      { id: 'games', title: sections.games, help: own.help, body: gamesHtml(words, table) },
      { id: 'bots', title: sections.bots, help: own.codesHelp, body: cardsHtml(words, table) },
    ],
    skipped,
  });
}

function lawnRanking(words: TerminalWords, { bots }: LawnTable): Html {
  const { lawn, columns, decimal } = words.arenaResults;
  const bar = barsFor(bots.map(({ survived }) => survived));
  return rankingHtml(
    [columns.rank, columns.bot, lawn.won, lawn.survived, columns.forfeits],
    bots.map((bot) => ({
      ...bot,
      cells: [bot.won, bar(bot.survived, 0, decimal(bot.survived.toFixed(1))), bot.forfeits],
    })),
  );
}

function gamesHtml(words: TerminalWords, { bots, courses }: LawnTable): Html {
  const { statuses } = words.arenaResults.lawn;
  const lost = bots.flatMap(({ games }) => games.filter(({ status }) => status === 'lost'));
  const longest = lost.reduce((most, { turns }) => Math.max(most, turns), 1);
  const squareOf = ({ status, turns }: (typeof lost)[number]): Square => {
    if (status === 'lost') return { heat: (0.7 * turns) / longest, content: turns };
    return { heat: status === 'won' ? 1 : -0.4, content: statuses[status] };
  };
  return heatMapHtml(
    words.report.sections.games,
    courses.map(({ level }, index) => `${index + 1}. ${level.name}`),
    bots.map((bot) => ({ ...bot, squares: bot.games.map(squareOf) })),
  );
}

function cardsHtml(words: TerminalWords, { bots }: LawnTable): Html {
  const { lawn } = words.arenaResults;
  const cards = bots.map(({ rank, name, games, forfeits }, place) => {
    const first = games.find(({ fault }) => fault);
    const forfeit =
      first?.fault &&
      html`<p class="fault">${lawn.forfeited(name, forfeits, reasonOf(words, first.fault))} <small>${lawn.firstAt(first.game, first.turns + 1)}</small></p>`;
    const codes = games.map(
      ({ game, level, seed, code }) => html`<h4>${printable(lawn.course(game, level, seed))}</h4><code>${code}</code>`,
    );
    return cardHtml(
      place,
      rank,
      name,
      html`${forfeit}<details><summary>${words.report.lawn.codes}</summary>${codes}</details>`,
    );
  });
  return html`<div class="cards">${cards}</div>`;
}
