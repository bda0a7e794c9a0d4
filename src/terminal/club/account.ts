// What members do about their own membership.
import { printableJson } from '../../i18n/format.ts';
import { deliver, type FileOptions, isSure, linkLines, type SureOptions } from './output.ts';
import { qrCode } from './qr-code.ts';
import type { Visit } from './visit.ts';

export async function showMe(visit: Visit): Promise<void> {
  const { terminal, club, keyring, words } = visit;
  const person = await visit.ask(club.me());
  await visit.learn(person);
  const { waiting } = await visit.sendWaiting();
  const others = (await keyring.find())
    .filter(({ key }) => key !== club.key)
    .map(({ name, role, url }) => ({ name, role, url }));
  await terminal.report({ ok: true, ...person, club: club.url, waiting, others }, () => [
    words.joining.welcome(visit.membership),
    ...(person.role === 'guest' ? [] : [words.account.rating(person.rating)]),
    ...(waiting > 0 ? [words.lawn.waiting(waiting)] : []),
    ...(others.length > 0
      ? ['', words.account.others, ...others.map((each) => `  ${words.joining.nameAt(each)}`)]
      : []),
  ]);
}

export async function rename(visit: Visit, name: string): Promise<void> {
  const { terminal, club, membership } = visit;
  const person = await visit.ask(club.rename({ name }));
  await visit.learn(person);
  await terminal.report({ ok: true, name: person.name }, () =>
    terminal.words.records.renamed(membership.name, person.name),
  );
}

export async function printDeviceLink(visit: Visit): Promise<void> {
  const { terminal, club, words } = visit;
  const { token, seconds } = await visit.ask(club.deviceLink());
  const link = await visit.link('sign-in', token);
  await terminal.report({ ok: true, link, seconds }, () => [
    ...linkLines(terminal, words.account.deviceLink(visit.membership.name, seconds / 60), link),
    ...(terminal.isInteractive ? qrCode(terminal, link) : []),
  ]);
}

export async function downloadData(visit: Visit, file: string | undefined, options: FileOptions): Promise<void> {
  const data = await visit.ask(visit.club.myData());
  if (file === undefined) visit.terminal.printJson(data);
  else await deliver(visit.terminal, `${printableJson(data)}\n`, file, options);
}

export async function signOut(visit: Visit, options: SureOptions): Promise<void> {
  const { terminal, club, keyring, membership, words } = visit;
  if (!(await isSure(terminal, words.account.askSignOut(membership.name), options))) return;
  // On a shared computer the key must go, whether or not the club is there to be told.
  const isTold = (await club.signOut()).ok;
  await keyring.forget(membership);
  await terminal.report({ ok: true, name: membership.name }, () => [
    words.account.signedOut(membership.name),
    ...(isTold ? [] : [words.account.clubNotTold]),
  ]);
}

export async function leave(visit: Visit, options: SureOptions): Promise<void> {
  const { terminal, club, keyring, membership, words } = visit;
  // The club says yes to a key that it doesn't know, although a member whose key was reset is still there.
  await visit.ask(club.me());
  if (!(await isSure(terminal, words.account.askLeave(membership.name), options))) return;
  await visit.ask(club.leave());
  await keyring.forget(membership);
  await terminal.report({ ok: true, name: membership.name }, () => words.account.left(membership.name));
}
