// The commands of whoever runs a club. A server or a worker keeps the program alive, until a signal.

import type { ClubHosting, DatabaseChoice, Hosted, ServedClub, ServeOptions } from '../../app/club/hosting.ts';
import { makeLink } from '../../app/club/links.ts';
import { say } from '../../i18n/format.ts';
import { clubWordsIn } from '../../i18n/terminal-club.ts';
import { Failure, usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { qrCode } from './qr-code.ts';

async function hosted<T>({ services, words }: Terminal, act: (hosting: ClubHosting) => Hosted<T>): Promise<T> {
  const result = await act(await services.clubHosting());
  if (!result.ok) throw new Failure(result.error, say(clubWordsIn(words).hosting.problems, result.error));
  return result.value;
}

export async function serve(terminal: Terminal, options: ServeOptions): Promise<void> {
  const served = await hosted(terminal, (hosting) => hosting.serve(options));
  const { url, addresses, ownerLink, takesBots } = served;
  await terminal.report({ url, addresses, ownerLink, takesBots }, () => welcome(terminal, served, options));
}

function welcome(terminal: Terminal, served: ServedClub, { host, database }: ServeOptions): string[] {
  const words = clubWordsIn(terminal.words).hosting;
  const { bold } = terminal.paint;
  const { invite, ownerLink } = served;
  const [address, ...others] = served.addresses.map((url) => (invite === null ? url : makeLink(url, 'join', invite)));
  const alone = host === '0.0.0.0' || host === '::' ? words.noNetwork : words.onlyHere;
  const paragraphs = [
    [words.servingAt(bold(served.url))],
    address === undefined
      ? terminal.wrap(alone)
      : [words.forFriends, `  ${bold(address)}`, ...qrCode(terminal, address)],
    others.length > 0 ? [words.orElse, ...others.map((other) => `  ${other}`)] : [],
    invite === null ? [] : [words.invite(invite)],
    ownerLink === null ? [words.ownerLinkAgain] : [words.ownersLink, `  ${ownerLink}`],
    [
      served.takesBots ? [] : terminal.wrap(words.noBots),
      database === undefined ? [] : words.needsWorker,
      words.ctrlCStops,
    ].flat(),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

export async function work(terminal: Terminal, { database }: DatabaseChoice): Promise<void> {
  const words = clubWordsIn(terminal.words).hosting;
  if (database === undefined) throw usageFailure(words.needsDatabase);
  await hosted(terminal, (hosting) => hosting.work(database));
  await terminal.report({ ok: true }, () => words.working);
}

export async function printOwnerLink(terminal: Terminal, options: DatabaseChoice): Promise<void> {
  const link = await hosted(terminal, (hosting) => hosting.ownerLink(options));
  await terminal.report({ ok: true, link }, () => link);
}

export async function backUp(terminal: Terminal, file: string, options: DatabaseChoice): Promise<void> {
  const people = await hosted(terminal, (hosting) => hosting.backup(file, options));
  await terminal.report({ ok: true, file, people }, () => clubWordsIn(terminal.words).hosting.backedUp(people, file));
}

export async function restore(terminal: Terminal, file: string, options: DatabaseChoice): Promise<void> {
  const people = await hosted(terminal, (hosting) => hosting.restore(file, options));
  await terminal.report({ ok: true, people }, () => clubWordsIn(terminal.words).hosting.restored(people));
}
