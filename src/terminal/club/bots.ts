// Members' bots, and their standings.
import { basename } from 'node:path';
import type { Bot, BotStanding } from '../../app/club/bots.ts';
import { allRows } from '../../app/club/client.ts';
import { SIZES } from '../../app/club/limits.ts';
import { decodeText } from '../../core/decode.ts';
import { printable, say } from '../../i18n/format.ts';
import type { Fault } from '../../rps/arena/bout.ts';
import { whenText } from '../continuing.ts';
import { usageFailure } from '../failure.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import {
  deliver,
  type FileOptions,
  isSure,
  type List,
  type ListOptions,
  printableLines,
  type SureOptions,
  showList,
} from './output.ts';
import { rowNamed } from './people.ts';
import type { Visit } from './visit.ts';
import { clubFailure } from './words.ts';

export async function enterBot(visit: Visit, path: string): Promise<void> {
  const { terminal, club, words } = visit;
  const most = SIZES['bot-bytes'];
  const bytes = terminal.services.readFile(path, most);
  if (!bytes) throw terminal.failure({ code: 'read-failed', file: path, fault: 'missing', detail: '' });
  if (bytes.length > most) throw clubFailure(terminal, { code: 'too-large', limit: 'bot-bytes', most });
  const source = decodeText(bytes);
  if (source.trim() === '' || source.includes('\0')) throw usageFailure(words.bots.notSource(path));
  await visit.ask(club.enterBot({ file: basename(path), source }));
  await terminal.report({ ok: true }, () => [
    ...terminal.wrap(words.bots.entered(basename(path))),
    words.bots.howToFollow,
  ]);
}

export async function showBots(visit: Visit, options: ListOptions): Promise<void> {
  const { columns, bots } = visit.words;
  const list: List<BotStanding> = {
    title: bots.title,
    read: (after) => visit.club.bots({ after }),
    empty: bots.none,
    fields: ['rank', 'name', 'rungs', 'return', 'forfeits', 'pending'],
    heading: [columns.rank, columns.name, columns.rungs, columns.return, columns.forfeits, columns.pending],
    cells: (bot) => [bot.rank, bot.name, bot.rungs, Math.round(bot.return), bot.forfeits, bot.pending],
    notes: (shown) => (shown.length > 0 ? [bots.legend] : []),
  };
  await showList(visit, list, options);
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

async function botText({ terminal, words }: Visit, name: string, bot: Bot): Promise<string[]> {
  const { paint, wrap } = terminal;
  const { columns, bots } = words;
  const { file, enteredAt, meetings, log } = bot;
  const rows = meetings.map(({ opponent, isRung, score, beaten }) => [
    opponent,
    Math.round(score),
    isRung ? bots.rung(beaten) : '',
  ]);
  const forfeits = meetings.flatMap(({ opponent, fault }) =>
    fault ? bots.forfeited(opponent, faultText(terminal, fault)) : [],
  );
  return [
    paint.bold(paint.green(printable([name, file, whenText(terminal, enteredAt)].join(' · ')))),
    ...(rows.length === 0 ? [bots.notPlayed] : await table(terminal, [columns.opponent, columns.score, ''], rows)),
    ...forfeits.flatMap((forfeit) => wrap(printable(forfeit), 2)).map(paint.red),
    ...(log.trim() === '' ? [] : ['', paint.bold(bots.log), ...printableLines(log).map((line) => `  ${line}`)]),
  ];
}

/** A later club may know of a fault that has no words here. */
function faultText({ words }: Terminal, fault: { readonly code: string }): string {
  const { faults } = words.arenaResults;
  return Object.hasOwn(faults, fault.code) ? say(faults, fault as Fault) : fault.code;
}
