import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '../../app/club/fields.ts';
import { PAGE_ROWS } from '../../app/club/limits.ts';
import { badRequest } from '../refusals.ts';

/** A page of a query that is in order, by offset: for lists that are read from their top. */
export async function readPage<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  after = '0',
): Promise<Page<Row> & { readonly offset: number }> {
  if (!/^\d{1,9}$/.test(after)) throw badCursor();
  const offset = Number(after);
  const rows = await query
    .limit(PAGE_ROWS + 1)
    .offset(offset)
    .execute();
  return { rows: rows.slice(0, PAGE_ROWS), next: rows.length > PAGE_ROWS ? String(offset + PAGE_ROWS) : null, offset };
}

export function badCursor(): Error {
  return badRequest('after', 'Expected the `next` of the page before');
}

/** Ranks a page whose first row has `firstRank`. Equals share a rank: 1, 1, 3. */
export function ranked<Row>(
  { rows, offset }: { readonly rows: readonly Row[]; readonly offset: number },
  firstRank: number,
  isEqual: (a: Row, b: Row) => boolean,
): (Row & { rank: number })[] {
  return rows.map((row) => {
    const first = rows.findIndex((other) => isEqual(other, row));
    return { rank: first === 0 ? firstRank : offset + first + 1, ...row };
  });
}
