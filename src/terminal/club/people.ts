import { nameKey } from '../../core/names.ts';
import { suggestWord } from '../../core/words.ts';
import { Failure } from '../failure.ts';
import type { Visit } from './visit.ts';

/** The row of whoever has this name. `missing` says what it means that nobody has. */
export function rowNamed<Row extends { readonly name: string }>(
  { terminal }: Visit,
  rows: readonly Row[],
  typed: string,
  missing: string,
): Row {
  const row = rows.find(({ name }) => nameKey(name) === nameKey(typed));
  if (row) return row;
  const nearest = suggestWord(
    typed,
    rows.map(({ name }) => name),
  );
  throw new Failure({ code: 'no-such-member' }, missing + (nearest ? terminal.words.shell.didYouMean(nearest) : ''));
}
