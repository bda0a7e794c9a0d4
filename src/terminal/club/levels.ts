// Published levels.
import type { ClubLevel, LevelOrder } from '../../app/club/boards.ts';
import { isClubId } from '../../app/club/fields.ts';
import { submissionOf } from '../../app/club/sending.ts';
import { clubLevelIdOf } from '../../app/levels.ts';
import { ownSave } from './boards.ts';
import { isSure, type ListOptions, type SureOptions, showList } from './output.ts';
import type { Visit } from './visit.ts';
import { clubFailure } from './words.ts';

export async function publish(visit: Visit, save: string): Promise<void> {
  const { terminal, club, words } = visit;
  const { id, name } = await visit.ask(club.publish(submissionOf(await ownSave(visit, save))));
  await terminal.report({ ok: true, id, name }, () => [words.levels.published(name), words.levels.howToPlay(id)]);
}

export async function showLevels(visit: Visit, options: ListOptions & { order?: LevelOrder }): Promise<void> {
  const { club, words } = visit;
  const { order = 'new' } = options;
  const { columns, levels } = words;
  await showList<ClubLevel>(visit, options, {
    title: levels.titles[order],
    read: (after) => club.levels({ order, after }),
    empty: levels.none,
    fields: ['id', 'name', 'author', 'tries', 'wins', 'likes'],
    heading: [columns.level, columns.name, columns.author, columns.tries, columns.wins, columns.likes, columns.record],
    cells: ({ id, name, author, tries, wins, likes, record, youWon }) => [
      `club:${id}`,
      youWon ? `${name} ✓` : name,
      author,
      tries,
      wins,
      likes,
      record ? `${record.mowersUsed}/${record.turns} ${record.name}` : '',
    ],
    notes: (shown) => (shown.length > 0 ? [levels.legend, levels.howToPlay('ID')] : []),
  });
}

export async function like(visit: Visit, typed: string, { undo = false }: { undo?: boolean }): Promise<void> {
  const { terminal, club, words } = visit;
  const { id, name, likes, youLike } = await visit.ask(club.like({ id: idOf(visit, typed), likes: !undo }));
  await terminal.report({ ok: true, id, likes, youLike }, () => words.levels.liked(name, youLike, likes));
}

export async function unpublish(visit: Visit, typed: string, options: SureOptions): Promise<void> {
  const { terminal, club, words } = visit;
  const { id, name } = await visit.ask(club.level({ id: idOf(visit, typed) }));
  if (!(await isSure(terminal, words.levels.askRemove(name), options))) return;
  await visit.ask(club.removeLevel({ id }));
  await terminal.report({ ok: true, id }, () => words.levels.removed(name));
}

/** `club:ID`, or the id alone. */
function idOf({ terminal }: Visit, typed: string): string {
  const id = clubLevelIdOf(typed) ?? typed;
  if (!isClubId(id)) throw clubFailure(terminal, { code: 'no-such-club-level' });
  return id;
}
