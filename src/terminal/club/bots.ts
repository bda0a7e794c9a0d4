// Members' bots, and their standings.
import { basename } from 'node:path';
import type { Bot, BotStanding } from '../../app/club/bots.ts';
import { allRows } from '../../app/club/client.ts';
import { BOT_BYTES, enterBotFile } from '../../app/club/entering.ts';
import { faultText } from '../../i18n/faults.ts';
import { printable } from '../../i18n/format.ts';
import { whenText } from '../continuing.ts';
import { table } from '../table.ts';
import {
  deliver,
  type FileOptions,
  isSure,
  type ListOptions,
  printableLines,
  type SureOptions,
  showList,
} from './output.ts';
import { rowNamed } from './people.ts';
import type { Visit } from './visit.ts';

/** A bot that prints at every throw would push its results off the screen. */
const LOG_LINES_SHOWN = 12;

export async function enterBot(visit: Visit, path: string): Promise<void> {
  const { terminal, club, words } = visit;
  const bytes = terminal.services.readFile(path, BOT_BYTES);
  if (!bytes) throw terminal.failure({ code: 'read-failed', file: path, fault: 'missing', detail: '' });
  await visit.ask(enterBotFile(club, basename(path), bytes));
  await terminal.report({ ok: true }, () => [
    ...terminal.wrap(words.bots.entered(basename(path))),
    words.bots.howToFollow,
  ]);
}

export async function showBots(visit: Visit, options: ListOptions): Promise<void> {
  const { columns, bots, terms } = visit.words;
  const { rungs, return: mean, forfeits } = terms.bots.columns;
  await showList<BotStanding>(visit, options, {
    title: terms.bots.title,
    read: (after) => visit.club.bots({ after }),
    empty: bots.none,
    fields: ['rank', 'name', 'rungs', 'return', 'forfeits', 'pending'],
    heading: [columns.rank, columns.name, rungs, mean, forfeits, columns.pending],
    cells: (bot) => [bot.rank, bot.name, bot.rungs, Math.round(bot.return), bot.forfeits, bot.pending],
    notes: (shown) => (shown.length > 0 ? [terms.bots.rankedBy] : []),
  });
}

export interface BotOptions extends FileOptions, SureOptions {
  readonly source?: string;
  readonly remove?: boolean;
}

/** One's own bot, or for the owner anyone's. */
export async function showBot(visit: Visit, typed: string | undefined, options: BotOptions): Promise<void> {
  const { terminal, club, words } = visit;
  const { member, name } = await authorOf(visit, typed);
  const bot = await visit.ask(club.bot({ member }));
  if (options.source !== undefined) return deliver(terminal, bot.source, options.source, options);
  if (!options.remove) return terminal.report({ ok: true, name, ...bot }, () => botText(visit, name, bot));
  if (!(await isSure(terminal, words.bots.askRemove(name), options))) return;
  await visit.ask(club.removeBot({ member }));
  await terminal.report({ ok: true, name }, () => words.bots.removed(name));
}

async function authorOf(visit: Visit, typed: string | undefined): Promise<{ member: string; name: string }> {
  if (typed === undefined) return { member: visit.membership.id, name: visit.membership.name };
  const standings = await visit.ask(allRows((after) => visit.club.bots({ after })));
  return rowNamed(visit, standings, typed, visit.words.bots.noBot(typed));
}

async function botText(visit: Visit, name: string, bot: Bot): Promise<string[]> {
  const { terminal } = visit;
  const { paint, wrap } = terminal;
  const { columns, bots, terms } = visit.words;
  const { file, enteredAt, meetings, log } = bot;
  const rows = meetings.map(({ opponent, isRung, score, beaten }) => [
    opponent,
    Math.round(score),
    isRung ? bots.rung(beaten) : '',
  ]);
  const heading = [columns.opponent, columns.score, ''];
  return [
    paint.bold(paint.green(printable([name, file, whenText(terminal, enteredAt)].join(' · ')))),
    ...(rows.length === 0 ? [terms.bots.noResults] : await table(terminal, heading, rows)),
    ...forfeitsText(visit, bot).flatMap((forfeit) => wrap(printable(forfeit), 2).map(paint.red)),
    ...(log.trim() === '' ? [] : ['', paint.bold(terms.bots.log), ...logText(visit, log)]),
  ];
}

/** One mistake often forfeits against everyone, and is told once. */
function forfeitsText({ terminal, words }: Visit, { meetings }: Bot): string[] {
  const opponentsByFault = new Map<string, string[]>();
  for (const { opponent, fault } of meetings) {
    const text = fault && faultText(terminal.words.arenaResults.faults, fault);
    if (text) opponentsByFault.set(text, [...(opponentsByFault.get(text) ?? []), opponent]);
  }
  return [...opponentsByFault].map(([fault, [first = '', ...rest]]) => words.bots.forfeited(first, rest.length, fault));
}

function logText({ words }: Visit, log: string): string[] {
  const lines = printableLines(log).map((line) => `  ${line}`);
  const hidden = lines.length - LOG_LINES_SHOWN;
  return hidden > 0 ? [...lines.slice(0, LOG_LINES_SHOWN), words.bots.moreLog(hidden)] : lines;
}
