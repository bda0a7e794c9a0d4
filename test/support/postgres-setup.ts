import { startPostgres } from '../../scripts/postgres.js';

/** One server for the run, in which each test makes a database. Nothing in it need outlast a crash. */
export async function setup(project) {
  const postgres = await startPostgres({ fsync: 'off' });
  project.provide('postgres', postgres.url);
  return postgres.remove;
}
