// The owner's tools. Those for a level or a bot are the same commands that its author has.
import { allRows } from '../../app/club/client.ts';
import type { Member } from '../../app/club/people.ts';
import { nameKey } from '../../core/names.ts';
import { whenText } from '../continuing.ts';
import { Failure } from '../failure.ts';
import {
  deliver,
  type FileOptions,
  isSure,
  type ListOptions,
  linkLines,
  printableLines,
  type SureOptions,
  showList,
} from './output.ts';
import { rowNamed } from './people.ts';
import { qrCode } from './qr-code.ts';
import type { Visit } from './visit.ts';

export async function showMembers(visit: Visit, options: ListOptions & { readonly search?: string }): Promise<void> {
  const { terminal, club, words } = visit;
  const { columns, owner } = words;
  await showList<Member>(visit, options, {
    title: owner.members,
    read: (after) => club.members({ search: options.search, after }),
    empty: owner.nobody,
    fields: ['id', 'name', 'role', 'rating', 'devices'],
    heading: [columns.name, columns.role, columns.rating, columns.devices, columns.joined, 'Id'],
    cells: ({ id, name, role, rating, devices, joinedAt }) => [
      name,
      words.terms.roles[role],
      rating,
      devices,
      whenText(terminal, joinedAt, 'short'),
      id,
    ],
  });
}

export async function removeMember(visit: Visit, typed: string, options: SureOptions): Promise<void> {
  const { terminal, club, words } = visit;
  const { id, name } = await findMember(visit, typed);
  if (!(await isSure(terminal, words.account.askLeave(name), options))) return;
  await visit.ask(club.removeMember({ member: id }));
  await terminal.report({ ok: true, name }, () => words.account.left(name));
}

export async function resetKey(visit: Visit, typed: string, options: SureOptions): Promise<void> {
  const { terminal, club, words } = visit;
  const { id, name } = await findMember(visit, typed);
  if (!(await isSure(terminal, words.owner.askReset(name), options))) return;
  const { token, seconds } = await visit.ask(club.resetKey({ member: id }));
  const link = await visit.link('sign-in', token);
  await terminal.report({ ok: true, name, link, seconds }, () =>
    linkLines(terminal, words.owner.reset(name, seconds / 86_400), link),
  );
}

/** Shows the invitation, after changing it if asked to. */
export async function showInvite(visit: Visit, code: string | undefined, options: { none?: boolean }): Promise<void> {
  const { terminal, club, words } = visit;
  const isChange = code !== undefined || options.none;
  const { invite } = await visit.ask(isChange ? club.setInvite({ invite: code ?? null }) : club.invite());
  const link = invite === null ? await visit.publicUrl() : await visit.link('join', invite);
  await terminal.report({ ok: true, invite, link }, () => [
    ...linkLines(terminal, words.owner.invite(invite), link),
    ...(terminal.isInteractive ? qrCode(terminal, link) : []),
  ]);
}

export async function downloadMarks(visit: Visit, file: string | undefined, options: FileOptions): Promise<void> {
  const csv = await visit.ask(visit.club.marks());
  if (file === undefined) await visit.terminal.report({ ok: true, csv }, () => printableLines(csv));
  else await deliver(visit.terminal, csv, file, options);
}

/** By name or id. A name is its member's, if it has one; guests may share one. */
async function findMember(visit: Visit, typed: string): Promise<Member> {
  const read = (search?: string): Promise<Member[]> =>
    visit.ask(allRows((after) => visit.club.members({ search, after })));
  const namesakes = (await read(typed)).filter(({ name }) => nameKey(name) === nameKey(typed));
  const found = namesakes.length === 1 ? namesakes[0] : namesakes.find(({ role }) => role !== 'guest');
  if (found) return found;
  if (namesakes.length > 1) throw new Failure({ code: 'ambiguous-member' }, visit.words.owner.severalGuests(typed));
  const everyone = await read();
  return everyone.find(({ id }) => id === typed) ?? rowNamed(visit, everyone, typed, visit.words.owner.noMember(typed));
}
