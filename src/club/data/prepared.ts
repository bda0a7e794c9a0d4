import { type Compilable, type CompiledQuery, type QueryResult, type RawBuilder, sql } from 'kysely';
import type { Db } from './database.ts';

class Slot<Values> {
  readonly name: keyof Values;

  constructor(name: keyof Values) {
    this.name = name;
  }
}

type SlotOf<Values> = <Name extends keyof Values>(name: Name) => RawBuilder<Values[Name]>;

/** By their SQL. PostgreSQL plans a statement that has a name only once. */
export const STATEMENT_NAMES = new Map<string, string>();

/** For the few queries that every throw runs: building one takes Kysely longer than running it takes SQLite. */
export function prepared<Values, Row>(
  build: (db: Db, slot: SlotOf<Values>) => Compilable<Row>,
): (db: Db, values: Values) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<Db, CompiledQuery<Row>>();
  return (db, values) => {
    const query = compiled.get(db) ?? build(db, (name) => sql`${new Slot<Values>(name)}`).compile();
    compiled.set(db, query);
    if (!STATEMENT_NAMES.has(query.sql)) STATEMENT_NAMES.set(query.sql, `prepared_${STATEMENT_NAMES.size}`);
    const parameters = query.parameters.map((value) =>
      value instanceof Slot ? values[value.name as keyof Values] : value,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
