// The two tables, each sized to fill one screen with up to about 30 bots.
import { html } from 'hono/html';
import { botLink, type Html, nameHtml } from './page.ts';

/** More than so many rows are set in two columns. */
const ROWS_IN_ONE_COLUMN = 16;

interface RankedRow {
  readonly rank: number;
  readonly name: string;
  readonly cells: readonly (Html | string | number)[];
}

export function rankingHtml(headings: readonly string[], rows: readonly RankedRow[]): Html {
  const rowsHtml = rows.map(
    ({ rank, name, cells }, place) =>
      html`<tr><td><span class="rank rank-${rank}">${rank}</span><th scope="row">${botLink(name, place)}${cells.map((cell) => html`<td>${cell}`)}
`,
  );
  const half = rows.length > ROWS_IN_ONE_COLUMN ? Math.ceil(rows.length / 2) : rows.length;
  const parts = [rowsHtml.slice(0, half), rowsHtml.slice(half)].filter((part) => part.length > 0);
  const head = html`<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}`)}</thead>`;
  return html`<div class="ranking" style="--parts:${parts.length}">${parts.map((part) => html`<table>${head}${part}</table>`)}</div>`;
}

/** Draws the measure that bots are ranked by, on a scale that takes in all its values and zero. */
export function barsFor(values: readonly number[]): (value: number, error: number, label: Html | string) => Html {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const at = (value: number): number => Math.round((1000 * (value - least)) / (most - least || 1));
  return (value, error, label) =>
    html`<div class="measure"><svg viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true"><path class="${value < 0 ? 'behind' : 'ahead'}" d="M${at(0)} 0H${at(value)}v10H${at(0)}z"/><path class="error" d="M${at(value - error)} 5H${at(value + error)}"/></svg><b>${label}</b></div>`;
}

export interface Square {
  /** From -1, the worst, to 1. */
  readonly heat: number;
  readonly content: Html | string | number;
  readonly mark?: 'forfeit' | 'beaten' | undefined;
}

interface HeatRow {
  readonly rank: number;
  readonly name: string;
  readonly squares: readonly (Square | null)[];
}

export function heatMapHtml(label: string, columns: readonly string[], rows: readonly HeatRow[]): Html {
  const head = columns.map((name) => html`<th scope="col"><div>${nameHtml(name)}</div>`);
  const body = rows.map(
    ({ rank, name, squares }, place) =>
      html`<tr><th scope="row"><div><small>${rank}</small> ${botLink(name, place)}</div>${squares.map(squareHtml)}
`,
  );
  return html`<div class="heat-map ${columns.length > 12 ? 'crowded' : ''}" style="--rows:${rows.length};--columns:${columns.length}" role="group" aria-label="${label}" tabindex="0"><table><thead><tr><td>${head}</thead>${body}</table></div>`;
}

/** Above this a square is dark enough for white figures. */
const DARK = 0.72;

function squareHtml(square: Square | null): Html {
  if (!square) return html`<td>`;
  const { heat, content, mark = '' } = square;
  const depth = Math.abs(heat);
  // The middle of the scale is left out: neither black nor white reads well on it.
  const percent = Math.round(depth > DARK ? 85 + (15 * (depth - DARK)) / (1 - DARK) : (60 * depth) / DARK);
  return html`<td class="${heat < 0 ? 'behind' : 'ahead'}${depth > DARK ? ' dark' : ''} ${mark}" style="--depth:${percent}%">${content}`;
}
