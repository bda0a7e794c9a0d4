// The pieces that the club's lists are made of.

import type { ComponentChildren, JSX } from 'preact';
import type { Page } from '../../app/club/fields.ts';
import type { Role } from '../../app/club/people.ts';
import { type RankingProps, RankingTable } from '../leaderboard/ranking.tsx';
import { Button } from '../ui/button.tsx';
import type { AskedList } from './asking.ts';
import { person } from './membership.ts';
import { Trouble } from './trouble.tsx';
import { clubTerms, clubWords } from './words.ts';

interface ListedProps<Row> {
  readonly list: AskedList<Page<Row>>;
  /** What is said in place of no rows. */
  readonly empty: string;
  readonly children: (rows: readonly Row[]) => ComponentChildren;
}

export function Listed<Row>({ list: { value, problem, showMore }, empty, children }: ListedProps<Row>): JSX.Element {
  return (
    <>
      <Trouble problem={problem} />
      {value && (value.rows.length === 0 ? <p class="soft">{empty}</p> : children(value.rows))}
      {value?.next && <Button onClick={showMore}>{clubWords.value.showMore}</Button>}
    </>
  );
}

interface NameProps {
  readonly id: string;
  readonly name: string;
  readonly role?: Role;
}

export function Name({ id, name, role = 'member' }: NameProps): JSX.Element {
  const words = clubWords.value;
  const mark = id === person.value?.id ? words.you : role !== 'member' && clubTerms.value.roles[role];
  return (
    <>
      <bdi>{name}</bdi> {mark && <span class="chip">{mark}</span>}
    </>
  );
}

type Ranked = { readonly rank: number; readonly name: string; readonly member: string };

interface MembersProps<Row> extends RankingProps<Row> {
  readonly mark?: (row: Row) => string | false;
}

export function Ranking<Row extends Ranked>({ mark, ...ranking }: MembersProps<Row>): JSX.Element {
  const cell = (row: Row): JSX.Element => (
    <>
      <Name id={row.member} name={row.name} />
      {mark?.(row) && <small class="soft">{mark(row)}</small>}
    </>
  );
  const who = { heading: clubWords.value.member, cell };
  return <RankingTable {...ranking} class="club-ranking" who={who} keyOf={({ member }) => member} />;
}
