import type { ComponentChildren, JSX } from 'preact';
import { boardWords } from '../words.ts';
import './leaderboard.css';

export interface Column<Row> {
  readonly heading: ComponentChildren;
  readonly cell: (row: Row) => ComponentChildren;
}

export interface RankingProps<Row> {
  readonly caption: string;
  readonly rows: readonly Row[];
  /** The first is the one that they are ranked by. */
  readonly columns: readonly Column<Row>[];
}

interface TableProps<Row> extends RankingProps<Row> {
  readonly class?: string;
  /** The column that names each row. */
  readonly who: Column<Row>;
  readonly keyOf: (row: Row) => string;
  readonly hasMedal?: (row: Row) => boolean;
}

export function RankingTable<Row extends { readonly rank: number }>(props: TableProps<Row>): JSX.Element {
  const { caption, rows, columns, who, keyOf, hasMedal = () => true, class: extra = '' } = props;
  const words = boardWords.value;
  return (
    <table class={`ranking-table ${extra}`}>
      <caption class="soft">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{words.records.rank}</th>
          {[who, ...columns].map(({ heading }, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            <td>
              <span class="ranking-medal" data-rank={hasMedal(row) ? row.rank : undefined}>
                {words.number(row.rank)}
              </span>
            </td>
            <th scope="row">{who.cell(row)}</th>
            {columns.map(({ cell }, index) => (
              <td key={index}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
