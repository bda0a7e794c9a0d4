export type Value = string | number | null;

/** SQL within one transaction. Values only ever go in as parameters. */
export interface Sql {
  /** Gives how many rows it changed. */
  run(statement: string, ...values: Value[]): number;
  /** For a SELECT whose columns have different names. */
  rows<Row>(query: string, ...values: Value[]): Row[];
}
