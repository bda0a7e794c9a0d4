import type { SentGame } from '../../app/club/boards.ts';
import type { Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { flag } from '../data/tables.ts';
import { checkStillHere } from '../people/people.ts';
import type { BoardName } from './board-names.ts';
import { findBoard } from './boards.ts';
import { replayFor } from './hearing.ts';
import type { Case } from './judge.ts';
import { countOnLevel, readLevelFile } from './levels.ts';
import { bestScoreOf, countResults, hasWon, offerResult } from './results.ts';

export const games: Handlers<'sendGame'> = {
  async sendGame(club, game, { person }) {
    const { database, announce } = club;
    const now = club.now();
    const board = await findBoard(database.db, game.board, now);
    const { fingerprint, moves } = game;
    const { won, turns, mowersUsed } = await replayFor(club, person, {
      level: await levelOf(database.db, board),
      fingerprint,
      moves,
    });

    const { isNewBest, isNewTry } = await database.transact(async (db) => {
      await checkStillHere(db, person);
      await findBoard(db, board.name, now);
      // Once a puzzle has been solved its answer is known, so only the first win counts.
      const isSpoiled = board.kind === 'today' && (await hasWon(db, board.name, person.id));
      const isNewTry = await countTry(db, board, person.id, game.attempt, won);
      if (game.hinted || isSpoiled || !(won || board.kind === 'endless')) return { isNewBest: false, isNewTry };

      const attempts = board.kind === 'today' ? await attemptsAt(db, game, person.id) : null;
      const result = { board: board.name, person: person.id, turns, mowersUsed, attempts, moves, sentAt: now };
      return { isNewBest: await offerResult(db, board.kind, { ...result, late: flag(now >= board.overAt) }), isNewTry };
    });

    if (isNewBest) await announce.changed(`board:${board.name}`);
    if (board.kind === 'club' && (isNewBest || isNewTry)) await announce.changed('levels');
    const best = await bestScoreOf(database.db, board.name, person.id);
    return {
      won,
      turns,
      mowersUsed,
      rank: best === undefined ? null : 1 + (await countResults(database.db, board.name, best)),
    };
  },
};

async function levelOf(db: Db, { kind, id }: BoardName): Promise<Case['level']> {
  return kind === 'club' ? { kind, xml: await readLevelFile(db, id) } : { kind, id };
}

/** An attempt is one try, and one win at most, however often it is sent. Gives whether anything was new. */
async function countTry(db: Db, board: BoardName, person: string, attempt: string, won: boolean): Promise<boolean> {
  const key = { person, board: board.name, attempt };
  const before = await db
    .selectFrom('tries')
    .select('won')
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  if (before && (before.won || !won)) return false;
  await db
    .insertInto('tries')
    .values({ ...key, won: flag(won) })
    .onConflict((conflict) => conflict.columns(['person', 'board', 'attempt']).doUpdateSet({ won: 1 }))
    .execute();
  if (board.kind === 'club') await countOnLevel(db, board.id, person, { tries: flag(!before), wins: flag(won) });
  return true;
}

/** As many as the member says, but no fewer than the club has seen. */
async function attemptsAt(db: Db, { board, attempts = 1 }: SentGame, person: string): Promise<number> {
  const seen = await db
    .selectFrom('tries')
    .select('attempt')
    .where('person', '=', person)
    .where('board', '=', board)
    .execute();
  return Math.max(attempts, seen.length);
}
