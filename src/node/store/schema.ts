import type { Sql } from './sql.ts';
import { fillVersion2 } from './version-2.ts';

interface Migration {
  readonly statements: string;
  /** Works out what SQL can't, once the statements have run. */
  readonly fill?: (sql: Sql) => void;
}

/**
 * Entry N takes the database from version N to N + 1. Released entries are never edited: add another.
 * A player's `key` is their `nameKey`, and `look` their `lookKey`. The guest's id and name are empty.
 */
export const MIGRATIONS: readonly Migration[] = [
  {
    statements: `
  CREATE TABLE players (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    search TEXT NOT NULL
  ) WITHOUT ROWID;

  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    head TEXT NOT NULL,
    played INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    revision TEXT NOT NULL,
    updated_at INTEGER NOT NULL
  );
  CREATE INDEX games_by_player ON games (player, finished, updated_at);

  -- Apart from games, whose row is rewritten at every move: a setup can run to megabytes.
  CREATE TABLE setups (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    setup TEXT NOT NULL
  );

  CREATE TABLE moves (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) WITHOUT ROWID;

  CREATE TABLE results (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    game TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (player, game)
  ) WITHOUT ROWID;

  -- Derived from results as each is recorded, so that the leaderboard never has to add them up.
  CREATE TABLE standings (
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    kind TEXT NOT NULL,
    score INTEGER NOT NULL,
    totals TEXT NOT NULL,
    PRIMARY KEY (player, kind)
  ) WITHOUT ROWID;
  CREATE INDEX standings_by_score ON standings (kind, score DESC, player);

  CREATE TABLE rounds (
    sequence INTEGER PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON UPDATE CASCADE ON DELETE CASCADE,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    mode TEXT NOT NULL,
    result TEXT NOT NULL,
    thrown TEXT,
    met TEXT,
    UNIQUE (game, number)
  );
  CREATE INDEX rounds_by_player ON rounds (player, mode);
  `,
  },
  {
    statements: `
  -- The key that a player had becomes their id, which all that is theirs already refers to.
  ALTER TABLE players RENAME COLUMN key TO id;
  ALTER TABLE players ADD COLUMN key TEXT NOT NULL DEFAULT '';
  ALTER TABLE players ADD COLUMN look TEXT NOT NULL DEFAULT '';
  UPDATE players SET key = id;
  CREATE UNIQUE INDEX players_by_key ON players (key);
  CREATE INDEX players_by_look ON players (look, key);

  ALTER TABLE games ADD COLUMN attempt TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD COLUMN purpose TEXT NOT NULL DEFAULT 'record';
  ALTER TABLE games ADD COLUMN label TEXT;
  UPDATE games SET attempt = id;
  CREATE INDEX games_by_attempt ON games (attempt);

  -- What can be large comes last, so that a list never reads it.
  CREATE TABLE endings (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    attempt TEXT NOT NULL,
    purpose TEXT NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    played INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    setup TEXT NOT NULL,
    moves TEXT NOT NULL
  );
  CREATE INDEX endings_by_player ON endings (player, finished_at);
  CREATE INDEX endings_by_attempt ON endings (attempt);

  CREATE TABLE tries (
    sequence INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    try TEXT NOT NULL
  );
  CREATE INDEX tries_by_player ON tries (player);
  `,
    fill: fillVersion2,
  },
];
