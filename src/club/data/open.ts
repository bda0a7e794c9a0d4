import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DatabaseProblem } from '../../app/club/hosting.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Database } from './database.ts';
import { migrate } from './migrations.ts';

export interface DatabasePlace {
  readonly dataFolder: string;
  /** A PostgreSQL URL, to be used instead. */
  readonly database?: string | undefined;
}

/** Opens the club's database and brings it up to date. With `mustExist`, no SQLite file is made. */
export async function openDatabase(
  { dataFolder, database: url }: DatabasePlace,
  { mustExist = false } = {},
): Promise<Result<Database, DatabaseProblem>> {
  const name = url === undefined ? join(dataFolder, 'club.sqlite') : withoutSecrets(url);
  if (name === undefined) return fail({ code: 'bad-database-url' });
  if (mustExist && url === undefined && !existsSync(name)) return fail({ code: 'no-club-yet', database: name });

  let database: Database | undefined;
  try {
    database =
      url === undefined
        ? (await import('./sqlite.ts')).openSqlite(name)
        : (await import('./postgres.ts')).openPostgres(url, name);
    if ((await migrate(database.db)) === 'current') return ok(database);
    await database.close();
    return fail({ code: 'newer-database', database: name });
  } catch (error) {
    await database?.close().catch(() => {});
    return fail({ code: 'database-failed', database: name, detail: detailOf(error) });
  }
}

function withoutSecrets(url: string): string | undefined {
  const [, scheme, rest = ''] = /^(postgres(?:ql)?:\/\/)(.*)$/i.exec(url) ?? [];
  return scheme && scheme + rest.replace(/^.*@/, '').replace(/\?.*/, '');
}

export function detailOf(error: unknown): string {
  // A name with several addresses fails once for each.
  if (error instanceof AggregateError) return detailOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
