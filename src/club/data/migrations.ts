// A migration that has been released is never changed: add another. The SQL is that which both databases take.
import { type Kysely, type Migration, Migrator, sql } from 'kysely';

const FIRST = `
  CREATE TABLE settings (name text PRIMARY KEY, value text NOT NULL);
  CREATE TABLE clock (id integer PRIMARY KEY, time bigint NOT NULL, "beatAt" bigint NOT NULL);
  INSERT INTO clock VALUES (1, 0, 0);

  CREATE TABLE people (
    id text PRIMARY KEY, name text NOT NULL, "heldName" text UNIQUE, "sortName" text NOT NULL, role text NOT NULL,
    mu double precision NOT NULL, sigma double precision NOT NULL, rating integer NOT NULL,
    "ratedDuels" integer NOT NULL, "joinedAt" bigint NOT NULL
  );
  CREATE UNIQUE INDEX people_owner ON people (role) WHERE role = 'owner';
  CREATE INDEX people_by_name ON people ("sortName", id);
  CREATE INDEX people_by_rating ON people (rating DESC, id) WHERE "ratedDuels" > 0;
  CREATE TABLE keys (
    hash text PRIMARY KEY, person text NOT NULL REFERENCES people ON DELETE CASCADE, link text,
    "createdAt" bigint NOT NULL
  );
  CREATE INDEX keys_by_person ON keys (person);
  CREATE TABLE links (
    hash text PRIMARY KEY, person text UNIQUE REFERENCES people ON DELETE CASCADE, "expiresAt" bigint NOT NULL
  );

  CREATE TABLE duels (
    id text PRIMARY KEY, version integer NOT NULL, mode text NOT NULL, "bestOf" integer NOT NULL, pace text NOT NULL,
    person0 text NOT NULL REFERENCES people ON DELETE CASCADE, person1 text REFERENCES people ON DELETE CASCADE,
    started integer NOT NULL, throws text NOT NULL, wins0 integer NOT NULL, wins1 integer NOT NULL,
    held0 text, held1 text, deadline bigint NOT NULL, "lookAt" bigint,
    ending text, winner integer, change0 integer, change1 integer, rematch text, "createdAt" bigint NOT NULL
  );
  CREATE INDEX duels_by_person0 ON duels (person0, "createdAt");
  CREATE INDEX duels_by_person1 ON duels (person1, "createdAt");
  CREATE INDEX duels_to_look_at ON duels ("lookAt") WHERE "lookAt" IS NOT NULL;

  CREATE TABLE levels (
    id text PRIMARY KEY, author text NOT NULL REFERENCES people ON DELETE CASCADE, name text NOT NULL,
    tries integer NOT NULL, wins integer NOT NULL, likes integer NOT NULL, hardness double precision NOT NULL,
    "publishedAt" bigint NOT NULL, xml text NOT NULL
  );
  CREATE INDEX levels_by_author ON levels (author);
  CREATE INDEX levels_new ON levels ("publishedAt", id);
  CREATE INDEX levels_liked ON levels (likes, "publishedAt", id);
  CREATE INDEX levels_hardest ON levels (hardness, "publishedAt", id);
  CREATE TABLE likes (
    level text NOT NULL REFERENCES levels ON DELETE CASCADE, person text NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (level, person)
  );
  CREATE INDEX likes_by_person ON likes (person);

  CREATE TABLE tries (
    person text NOT NULL REFERENCES people ON DELETE CASCADE, board text NOT NULL, attempt text NOT NULL,
    won integer NOT NULL, PRIMARY KEY (person, board, attempt)
  );
  CREATE INDEX tries_by_board ON tries (board);
  CREATE TABLE results (
    board text NOT NULL, person text NOT NULL REFERENCES people ON DELETE CASCADE, score integer NOT NULL,
    turns integer NOT NULL, "mowersUsed" integer NOT NULL, attempts integer, late integer NOT NULL,
    "sentAt" bigint NOT NULL, moves text NOT NULL, PRIMARY KEY (board, person)
  );
  CREATE INDEX results_in_order ON results (board, score, "sentAt", person);
  CREATE INDEX results_by_person ON results (person);
  CREATE TABLE scores (
    board text NOT NULL, score integer NOT NULL, results integer NOT NULL, PRIMARY KEY (board, score)
  );

  CREATE TABLE bots (
    id text PRIMARY KEY, person text NOT NULL UNIQUE REFERENCES people ON DELETE CASCADE, file text NOT NULL,
    rungs integer NOT NULL, "meanScore" double precision NOT NULL, forfeits integer NOT NULL,
    "enteredAt" bigint NOT NULL, log text NOT NULL, source text NOT NULL
  );
  CREATE INDEX bots_in_order ON bots (rungs, "meanScore", id);
  CREATE INDEX bots_by_entry ON bots ("enteredAt");
  CREATE TABLE bouts (
    id text PRIMARY KEY, bot text NOT NULL REFERENCES bots ON DELETE CASCADE,
    rival text REFERENCES bots ON DELETE CASCADE, "heldUntil" bigint NOT NULL, "createdAt" bigint NOT NULL
  );
  CREATE INDEX bouts_by_bot ON bouts (bot);
  CREATE INDEX bouts_by_rival ON bouts (rival);
  CREATE TABLE meetings (
    bot text NOT NULL REFERENCES bots ON DELETE CASCADE, opponent text NOT NULL,
    rival text REFERENCES bots ON DELETE CASCADE, rung integer NOT NULL, score double precision NOT NULL,
    beaten integer NOT NULL, fault text, PRIMARY KEY (bot, opponent)
  );
  CREATE INDEX meetings_by_rival ON meetings (rival)
`;

function migrationOf(statements: string): Migration {
  return {
    async up(db) {
      for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
    },
  };
}

const MIGRATIONS: Readonly<Record<string, Migration>> = { '001': migrationOf(FIRST) };

export const SCHEMA_VERSION = Object.keys(MIGRATIONS).length;

/** Several processes may do this at once. It changes nothing in a database that a later release has migrated. */
export async function migrate<Tables>(db: Kysely<Tables>): Promise<'current' | 'newer'> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) return 'newer';
  if (error) throw error;
  return 'current';
}
