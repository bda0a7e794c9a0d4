// The pieces that the club's lists are made of.
import type { ComponentChildren, JSX } from 'preact';
import type { Page } from '../../app/club/fields.ts';
import type { Role } from '../../app/club/people.ts';
import { Button } from '../ui/button.tsx';
import type { AskedList } from './asking.ts';
import { person } from './membership.ts';
import { Trouble } from './trouble.tsx';
import { clubTerms, clubWords } from './words.ts';
import '../leaderboard/leaderboard.css';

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

export interface Column<Row> {
  readonly heading: string;
  /** For a column of buttons, which need no heading in sight. */
  readonly isQuiet?: boolean;
  readonly cell: (row: Row) => ComponentChildren;
}

type Ranked = { readonly rank: number; readonly name: string; readonly member: string };

interface RankingProps<Row> {
  readonly caption: string;
  readonly rows: readonly Row[];
  /** The first is the one that they are ranked by. */
  readonly columns: readonly Column<Row>[];
  readonly mark?: (row: Row) => string | false;
}

export function Ranking<Row extends Ranked>({ caption, rows, columns, mark }: RankingProps<Row>): JSX.Element {
  const words = clubWords.value;
  return (
    <table class="ranking-table club-ranking">
      <caption class="soft">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{words.rank}</th>
          <th scope="col">{words.member}</th>
          {columns.map(({ heading, isQuiet }) => (
            <th key={heading} scope="col">
              <span class={isQuiet ? 'visually-hidden' : undefined}>{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.member}>
            <td>
              <span class="ranking-medal" data-rank={row.rank}>
                {words.number(row.rank)}
              </span>
            </td>
            <th scope="row">
              <Name id={row.member} name={row.name} />
              {mark?.(row) && <small class="soft">{mark(row)}</small>}
            </th>
            {columns.map(({ heading, cell }) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
