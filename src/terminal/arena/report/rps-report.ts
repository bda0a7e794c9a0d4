import { html } from 'hono/html';
import type { Skipped } from '../../../app/bots/host.ts';
import { printable, signed } from '../../../i18n/format.ts';
import type { TerminalWords } from '../../../i18n/terminal.ts';
import { type Estimate, MEASURES, type Standings } from '../../../rps/arena/standings.ts';
import type { MatchResult, Settings } from '../../../rps/arena/tournament.ts';
import { ROUNDS_READ } from '../../../rps/arena/transcripts.ts';
import { type Mark, passMark } from '../../../rps/ladder/marking.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';
import { type Html, pageHtml, type Section } from './page.ts';
import { hasForfeits, Meetings, pairsHtml } from './pairs.ts';
import { profilesHtml } from './profiles.ts';
import { barsFor, heatMapHtml, rankingHtml, type Square } from './tables.ts';
import { Wording } from './wording.ts';

interface Outcome {
  readonly settings: Settings;
  readonly standings: Standings;
  /** With their throws. */
  readonly results: readonly MatchResult[];
  readonly skipped: readonly Skipped[];
}

/** A tournament as one page that needs nothing else. */
export function rpsReport(words: TerminalWords, { settings, standings, results, skipped }: Outcome): string {
  const wording = new Wording(words, standings, settings.throws);
  const { arena, report, rps } = wording;
  const meetings = new Meetings(results);
  const cards = html`${profilesHtml(standings, meetings, settings, wording)}${pairsHtml(meetings.all, settings, wording)}`;
  return pageHtml({
    words,
    title: report.titles[isLadder(standings) ? 'ladder' : 'arena'],
    summary: arena.summary(rps.modes[settings.mode], settings.matches, settings.throws, settings.seed),
    sections: [
      rankingSection(standings, settings, wording),
      heatMapSection(standings, meetings, wording),
      { id: 'bots', title: report.sections.bots, help: report.bot.note(ROUNDS_READ), body: cards },
    ],
    skipped,
  });
}

function isLadder({ bots }: Standings): boolean {
  return bots.some(({ mark }) => mark);
}

function rankingSection(standings: Standings, { throws }: Settings, wording: Wording): Section {
  const { bots, rankBy } = standings;
  const { columns, legend, ladderLegend, rankedBy } = wording.arena;
  const measures = rankBy === 'rungs' ? (['return'] as const) : MEASURES;
  const drawn = rankBy === 'rungs' ? 'return' : rankBy;
  const bar = barsFor(bots.map((bot) => bot[drawn].mean));
  const figure = (score: Estimate): Html => html`${wording.figure(score.mean)}<small>${wording.error(score)}</small>`;

  const rows = bots.map((bot) => ({
    ...bot,
    cells: [
      ...(bot.mark ? [rungsHtml(bot.mark)] : []),
      ...measures.map((measure) => {
        const score = bot[measure];
        return measure === drawn ? bar(score.mean, score.error ?? 0, figure(score)) : figure(score);
      }),
      bot.forfeits > 0 ? html`<b class="fault">${bot.forfeits}</b>` : 0,
    ],
  }));
  const headings = [...(isLadder(standings) ? (['rungs'] as const) : []), ...measures, 'forfeits' as const];
  return {
    id: 'ranking',
    title: wording.report.sections.ranking,
    help: `${rankBy === 'rungs' ? ladderLegend(passMark(throws)).replace('*', '✓') : legend} ${rankBy === 'aggregate' ? '' : rankedBy[rankBy]}`,
    body: rankingHtml([columns.rank, columns.bot, ...headings.map((heading) => columns[heading])], rows),
  };
}

function rungsHtml({ rungs, beaten }: Mark): Html {
  const steps = RUNG_NAMES.map((rung) => (beaten.includes(rung) ? html`<i class="on"></i>` : html`<i></i>`));
  return html`<div class="rungs">${steps}<b>${rungs}</b></div>`;
}

function heatMapSection(standings: Standings, meetings: Meetings, wording: Wording): Section {
  const { bots, population } = standings;
  const { heatMap: words, sections } = wording.report;
  const columns = population.map((name) => wording.nameOf(name, 1));
  const rows = bots.map(({ rank, name, scores, mark }) => {
    const squares = scores.map((score, column): Square | null => {
      const meeting = meetings.of(name, population[column] ?? '');
      if (!score || !meeting) return null;
      const title = words.cell(
        printable(name),
        printable(columns[column] ?? ''),
        wording.figure(score.mean) + wording.error(score),
      );
      const isBeaten = mark?.beaten.some((rung) => rung === RUNG_NAMES[column]);
      return {
        // The root spreads out the modest scores, which most are.
        heat: Math.sign(score.mean) * Math.sqrt(Math.abs(score.mean) / 1000),
        content: html`<a href="#${meeting.id}" title="${title}">${signed(score.mean).replace('+', '').replace('−', '-')}</a>`,
        mark: hasForfeits(meeting) ? 'forfeit' : isBeaten ? 'beaten' : undefined,
      };
    });
    return { rank, name, squares };
  });
  const keys = [
    html`<i class="key behind"></i>${words.key.lost} <i class="key ahead"></i>${words.key.won}`,
    standings.forfeits.length > 0 && html` <i class="key forfeit"></i>${words.key.forfeit}`,
    isLadder(standings) && ` · ✓ ${words.key.beaten}`,
  ];
  return {
    id: 'cross-table',
    title: sections.heatMap,
    help: html`${words.help} ${keys}`,
    body: heatMapHtml(sections.heatMap, columns, rows),
  };
}
