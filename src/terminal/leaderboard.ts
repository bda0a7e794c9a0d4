import { profileOf } from '../app/players.ts';
import { GAME_KINDS, type GameKind } from '../app/records.ts';
import type { Standing } from '../app/standings.ts';
import { OPPONENT_NAMES } from '../rps/opponents/opponent.ts';
import type { Cell } from './layout.ts';
import { profileText } from './players.ts';
import { csv, table } from './table.ts';
import type { Terminal } from './terminal.ts';
import { nameOf } from './who.ts';

export interface LeaderboardOptions {
  readonly game?: GameKind;
  readonly search?: string;
  readonly limit?: number;
  readonly csv?: boolean;
}

/** On a screen. JSON and CSV give everyone, unless limited. */
const ROWS_SHOWN = 20;
/** A search that finds no more players than this shows their lifetime statistics too. */
const PROFILES_SHOWN = 3;

export async function showLeaderboard(terminal: Terminal, options: LeaderboardOptions): Promise<void> {
  if (!terminal.isJson && !options.csv) return showTables(terminal, options);

  const { game = 'rps', search, limit } = options;
  const standings = await terminal.store.leaderboard({ game, search, limit });
  if (!options.csv) return terminal.printJson(standings);

  const details = game === 'rps' ? OPPONENT_NAMES.map((name) => `won_against_${name}`) : ['levels_won'];
  const rows = standings.map((standing) => rowOf(standing, game));
  terminal.print(await csv(['rank', 'name', 'won', 'played', ...details], rows));
}

async function showTables(terminal: Terminal, { game, search, limit = ROWS_SHOWN }: LeaderboardOptions): Promise<void> {
  const { words, paint, store } = terminal;
  const { records } = words;
  const found = new Set<string>();

  for (const kind of game ? [game] : GAME_KINDS) {
    const standings = await store.leaderboard({ game: kind, search, limit: limit + 1 });
    const names = standings.map(({ name }) => name);
    const rows = standings
      .slice(0, limit)
      .map((standing) => rowOf({ ...standing, name: nameOf(terminal, standing.name, names) }, kind));
    const details = kind === 'rps' ? OPPONENT_NAMES.map((name) => words.rps.opponents[name].name) : [records.levels];
    const heading = [records.rank, records.player, records.won, records.played, ...details];

    terminal.print([paint.bold(paint.green(words[kind].title)), paint.dim(records.rankedBy[kind])]);
    if (rows.length === 0) terminal.print(search ? records.nobodyMatches(search) : records.nobodyYet);
    else terminal.print(await table(terminal, heading, rows));
    terminal.print(standings.length > limit ? [paint.dim(records.more), ''] : '');
    for (const { name } of standings) found.add(name);
  }

  if (!search || found.size > PROFILES_SHOWN) return;
  for (const name of found) terminal.print([...profileText(terminal, await profileOf(store, name)), '']);
}

function rowOf({ rank, name, won, played, score, against }: Standing, game: GameKind): Cell[] {
  const details = game === 'rps' ? OPPONENT_NAMES.map((opponent) => against[opponent]?.won ?? 0) : [score];
  return [rank, name, won, played, ...details];
}
