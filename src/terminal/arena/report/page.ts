// What the reports of both games share. Every text goes through `html`, which escapes it, and there is no script.
import { html, raw } from 'hono/html';
import type { Skipped } from '../../../app/bots/host.ts';
import { printable } from '../../../i18n/format.ts';
import type { TerminalWords } from '../../../i18n/terminal.ts';
import styles from './report.css?raw';

export type Html = ReturnType<typeof html>;

export interface Section {
  readonly id: string;
  readonly title: string;
  /** Beside the title. */
  readonly help?: Html | string;
  readonly body: Html;
}

interface Page {
  readonly words: TerminalWords;
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly Section[];
  readonly skipped: readonly Skipped[];
}

export function pageHtml({ words, title, summary, sections, skipped }: Page): string {
  const all = [...sections, ...(skipped.length > 0 ? [skippedSection(words, skipped)] : [])];
  return String(html`<!doctype html>
<html lang="${words.language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Rock Paper Zombies</title>
<style>${raw(styles)}</style>
<header><h1>${title}</h1><p>${summary}</p><nav>${all.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav></header>
<main>${all.map(sectionHtml)}</main>
</html>
`);
}

function sectionHtml({ id, title, help, body }: Section): Html {
  return html`<section id="${id}"><div class="heading"><h2>${title}</h2>${help && html`<p>${help}</p>`}</div>
${body}</section>
`;
}

function skippedSection(words: TerminalWords, skipped: readonly Skipped[]): Section {
  const { skipReasons } = words.arenaResults;
  const entries = skipped.map(({ path, code }) => html`<li><b>${nameHtml(path)}</b>: ${skipReasons[code]}</li>`);
  return { id: 'skipped', title: words.report.sections.skipped, body: html`<ul>${entries}</ul>` };
}

/** A user's text, which can't turn the words round it. */
export function nameHtml(name: string): Html {
  return html`<bdi>${printable(name)}</bdi>`;
}

/** Ids go by place in the ranking, so that no name is ever in an address. */
export function botLink(name: string, place: number): Html {
  return html`<a href="#bot-${place}" title="${printable(name)}">${nameHtml(name)}</a>`;
}

export function cardHtml(place: number, rank: number, name: string, body: Html): Html {
  return html`<article id="bot-${place}"><h3><span class="rank">${rank}</span> ${nameHtml(name)}</h3>${body}</article>
`;
}
