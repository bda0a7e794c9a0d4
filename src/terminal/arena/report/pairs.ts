// Each pair's running score. Its chart is hidden until a link makes it the page's target.
import { html } from 'hono/html';
import { sum } from '../../../core/sum.ts';
import { signed } from '../../../i18n/format.ts';
import type { Pair } from '../../../rps/arena/bout.ts';
import type { MatchResult, Settings } from '../../../rps/arena/tournament.ts';
import { leadsAt } from '../../../rps/arena/transcripts.ts';
import { GESTURES_OF } from '../../../rps/gestures.ts';
import { type Html, nameHtml } from './page.ts';
import type { Wording } from './wording.ts';

/** In all the charts together. It keeps the page to a few megabytes, however many bots there are. */
const MOST_POINTS = 250_000;
const STEPS = { fewest: 20, most: 200 };
const MOST_MATCHES_DRAWN = 10;

export interface Meeting {
  readonly id: string;
  readonly names: Pair<string>;
  readonly matches: MatchResult[];
}

export class Meetings {
  readonly #byNames = new Map<string, Meeting>();

  constructor(results: readonly MatchResult[]) {
    for (const result of results) {
      const { names } = result;
      const key = JSON.stringify(names);
      const meeting = this.#byNames.get(key) ?? { id: `pair-${this.#byNames.size}`, names, matches: [] };
      meeting.matches.push(result);
      this.#byNames.set(key, meeting);
    }
  }

  get all(): Meeting[] {
    return [...this.#byNames.values()];
  }

  of(bot: string, opponent: string): Meeting | undefined {
    return this.#byNames.get(JSON.stringify([bot, opponent])) ?? this.#byNames.get(JSON.stringify([opponent, bot]));
  }
}

export function hasForfeits({ matches }: Meeting): boolean {
  return matches.some(({ faults }) => faults[0] || faults[1]);
}

export function pairsHtml(meetings: readonly Meeting[], { mode, throws, matches }: Settings, wording: Wording): Html {
  const pointsEach = MOST_POINTS / meetings.length;
  const wanted = matches > 1 ? Math.min(matches, MOST_MATCHES_DRAWN) : 0;
  const drawn = (wanted + 1) * STEPS.fewest <= pointsEach ? wanted : 0;
  const steps = Math.min(throws, STEPS.most, Math.max(STEPS.fewest, Math.floor(pointsEach / (drawn + 1))));
  const moments = Array.from({ length: steps }, (_, step) => Math.round(((step + 1) * throws) / steps));
  // Two standard deviations: every round but a draw moves the score by one.
  const luck = moments.map((moment) => Math.round(2 * Math.sqrt(moment * (1 - 1 / GESTURES_OF[mode].length))));
  const words = wording.report.pair;

  const chart = ({ id, names, matches: played }: Meeting): Html => {
    const lines = played.map((match) => leadsAt(match, moments));
    const mean = moments.map((_, step) => Math.round(sum(lines.map((line) => line[step] ?? 0)) / lines.length));
    const shown = lines.slice(0, drawn);
    const reach = roundUp(Math.max(2 * (luck.at(-1) ?? 1), ...[mean, ...shown].flat().map(Math.abs)));
    const [first, second] = [nameHtml(wording.nameOf(names[0], 0)), nameHtml(wording.nameOf(names[1], 1))];
    const forfeits = [0, 1].flatMap((side) => wording.forfeitsIn(played, side));
    return html`<div class="pair" id="${id}"><a href="#-" tabindex="-1" aria-hidden="true"></a><figure><div class="heading"><h3>${first} <small>${words.against}</small> ${second}</h3><p>${words.score(wording.scoreOf(played))}</p><a href="#-">${words.close}</a></div>
<div class="plot"><svg viewBox="0 ${-reach} ${steps} ${2 * reach}" preserveAspectRatio="none" aria-hidden="true"><use href="#luck"/><path d="${shown.map(pathOf).join('')}"/><path class="mean" d="${pathOf(mean)}"/></svg><p>${signed(reach)} <b>${first}</b> ${words.ahead}</p><p>${signed(-reach)} <b>${second}</b> ${words.ahead}</p><p>${words.throws(throws)}</p></div>
<figcaption>${forfeits.map((line) => html`<b>${line}</b> `)}${words.key(drawn, matches)}</figcaption></figure></div>
`;
  };
  const band = [luck, luck.map((spread) => -spread)].map((edge) => `${pathOf(edge)}V0z`).join('');
  return html`<svg class="shared" aria-hidden="true"><defs><path id="luck" d="${band}"/></defs></svg>${meetings.map(chart)}`;
}

/** A step across for each lead, in relative moves, which are the shortest. Up is ahead. */
function pathOf(leads: readonly number[]): string {
  const moves = leads.map((lead, step) => `1 ${(leads[step - 1] ?? 0) - lead}`);
  return `M0 0l${moves.join(' ').replaceAll(' -', '-')}`;
}

/** To a figure that looks well on an axis. */
function roundUp(value: number): number {
  const unit = Math.ceil(10 ** Math.floor(Math.log10(value)) / 2);
  return Math.ceil(value / unit) * unit;
}
