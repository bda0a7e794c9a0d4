import type { Answer } from '../../app/club/client.ts';
import type { Duel, Rated } from '../../app/club/duels.ts';
import type { Page } from '../../app/club/fields.ts';
import { makeLink } from '../../app/club/links.ts';
import { formatTimeLeft, stoppageOf } from '../../app/club/standing.ts';
import { ok } from '../../core/result.ts';
import { SHORT_ID } from '../continuing.ts';
import { type DuelState, stateOf } from './duel-state.ts';
import { type ListOptions, showList } from './output.ts';
import type { Visit } from './visit.ts';

export async function showDuels(visit: Visit, options: ListOptions & { finished?: boolean }): Promise<void> {
  const { terminal, club, words } = visit;
  const { columns, duels, terms } = words;
  const show = options.finished ? 'finished' : 'open';
  const url = await visit.publicUrl();
  const rowOf = (duel: Duel): DuelState & { link: string } => ({
    ...stateOf(duel),
    link: makeLink(url, 'duel', duel.id),
  });
  await showList<ReturnType<typeof rowOf>>(visit, options, {
    title: duels.titles[show],
    read: (after) => mapRows(club.duels({ show, after }), rowOf),
    empty: duels.none[show],
    fields: ['id', 'opponent', 'mode', 'bestOf', 'pace', 'status', 'wins', 'draws', 'losses', 'waitingFor', 'link'],
    heading: ['Id', columns.opponent, columns.rules, columns.score, ''],
    cells: (state) => [
      state.id.slice(0, SHORT_ID),
      state.opponent ?? '-',
      `${terminal.words.rps.modes[state.mode]}, ${state.bestOf}, ${terms.duel.paces[state.pace].toLowerCase()}`,
      `${state.wins} - ${state.losses}`,
      standingText(visit, state),
    ],
    notes: (shown) => (shown.length > 0 ? [duels.howToOpen] : []),
  });
}

function standingText({ words }: Visit, state: DuelState): string {
  const { status, waitingFor, secondsLeft, opponent } = state;
  const standing = words.duels.standing[waitingFor ?? status];
  const stoppage = stoppageOf(state);
  if (stoppage) return `${standing}. ${words.terms.duel.stoppages[stoppage](opponent ?? '')}`;
  return secondsLeft === null ? standing : `${standing}, ${words.duel.left(formatTimeLeft(secondsLeft))}`;
}

export async function showRivals(visit: Visit, options: ListOptions): Promise<void> {
  const { columns, duels } = visit.words;
  await showList<{ name: string; rating: number | null; won: number; lost: number }>(visit, options, {
    title: duels.rivals,
    read: (after) =>
      mapRows(visit.club.rivals({ after }), ({ rival: { name, role, rating }, won, lost }) => ({
        name,
        rating: role === 'guest' ? null : rating,
        won,
        lost,
      })),
    empty: duels.none.finished,
    fields: ['name', 'rating', 'won', 'lost'],
    heading: [columns.opponent, columns.won, columns.lost, columns.rating],
    cells: ({ name, rating, won, lost }) => [name, won, lost, rating ?? '-'],
  });
}

export async function showRatings(visit: Visit, options: ListOptions): Promise<void> {
  const { columns, duels } = visit.words;
  await showList<Rated>(visit, options, {
    title: duels.ratings,
    read: (after) => visit.club.ratings({ after }),
    empty: duels.nobodyRated,
    fields: ['rank', 'name', 'rating', 'duels'],
    heading: [columns.rank, columns.name, columns.rating, columns.duels],
    cells: ({ rank, name, rating, duels: count }) => [rank, name, rating, count],
  });
}

async function mapRows<From, To>(request: Answer<Page<From>>, change: (row: From) => To): Answer<Page<To>> {
  const page = await request;
  return page.ok ? ok({ rows: page.value.rows.map(change), next: page.value.next }) : page;
}
