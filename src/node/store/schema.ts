/**
 * Entry N takes the database from version N to N + 1. Released entries are never edited: add another.
 * A player's `key` is their `nameKey`, and the guest's is empty.
 */
export const MIGRATIONS: readonly string[] = [
  `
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
];
