// What a thousand duels at once cost the built server, on each database. It needs Linux.
import { findPostgres, startPostgres } from '../scripts/postgres.js';
import { measureDuels } from './club/load.ts';
import { Player } from './club/players.ts';
import { serve } from './club/processes.ts';
import { scratchFolder } from './timing.ts';

async function measure(title: string, flags: readonly string[], otherPids: readonly number[]): Promise<void> {
  const { url, pid, stop } = await serve(scratchFolder(), flags);
  const players = await measureDuels(title, (number) => Player.seatPair(url, number), [pid, ...otherPids]);
  for (const player of players) player.leave();
  await stop();
}

await measure('SQLite', [], []);
if (findPostgres()) {
  const postgres = await startPostgres();
  await measure('PostgreSQL', ['--database', postgres.url], [postgres.pid()]).finally(postgres.remove);
} else console.log('  PostgreSQL is not installed, and is left out.');
