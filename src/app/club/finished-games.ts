// Which of the things that a store records go to the club by themselves.
import type { Player } from '../../core/schemas.ts';
import type { GameView } from '../../lawn/game.ts';
import { formatMove, SKIP } from '../../lawn/moves.ts';
import { parseLine, positionAfter } from '../../lawn/solver/line.ts';
import { startOf } from '../../lawn/state.ts';
import { dealtLevelOf } from '../../lawn/tactics/notation.ts';
import { step } from '../../lawn/turn.ts';
import { isOutOfMoves } from '../move-limit.ts';
import { isSamePlayer } from '../players.ts';
import type { Ending, Try } from '../records.ts';
import { isBetter } from '../standings.ts';
import { type Keeping, orElse, type Store } from '../store.ts';
import { restoreEnding } from '../stored-lawn.ts';
import { loadTactic } from '../tactic-levels.ts';
import { dateIn } from '../tactics/days.ts';
import type { SentGame } from './boards.ts';
import { boardOf, fingerprintOf, sentGameOf } from './sending.ts';

/** What `recordEnding` or `recordTry` is given. */
export type Finished = Ending | Try;

export interface Sender {
  /** In the club. */
  readonly name: string;
  /** Who was playing on this device when it joined. */
  readonly player?: Player | undefined;
}

/** Several may play on one device, and nobody's games go on a board under another's name. The guest is its member. */
export function isPlayedBy(member: Sender, player: Player): boolean {
  return player === null || isSamePlayer(player, member.name) || isSamePlayer(player, member.player ?? null);
}

/** What to send for it: nothing for a match, a play-test, a hint, or a level that has no board. */
export function gameFor(keeping: Keeping, finished: Finished): Promise<SentGame | undefined> {
  return 'verdict' in finished ? gameOfEnding(keeping, finished) : gameOfTry(keeping, finished);
}

/** What to send so that a player's best earlier game on a board is ranked. Empty if none of theirs would be. */
export async function earlierWin(store: Store, player: Player, board: string): Promise<Finished[]> {
  if (dateIn(board)) {
    const tries = (await store.listTries(player)).filter(({ puzzle }) => puzzle === board);
    const isRanked = tries.at(-1)?.outcome === 'solved' && !tries.some(({ outcome }) => outcome === 'hinted');
    return isRanked ? tries.map((tried) => ({ ...tried, player })) : [];
  }
  const ranked = (await store.listEndings(player)).flatMap(({ id, purpose, verdict }) => {
    if (verdict.kind !== 'lawn' || purpose !== 'record' || boardOf(verdict.source) !== board) return [];
    return !verdict.hinted && (verdict.won || verdict.source.kind === 'endless') ? { id, ...verdict } : [];
  });
  const [best] = ranked.sort((a, b) => Number(isBetter(b, a)) - Number(isBetter(a, b)));
  const ending = best && (await store.getEnding(best.id));
  return ending ? [ending] : [];
}

async function gameOfEnding(keeping: Keeping, ending: Ending): Promise<SentGame | undefined> {
  const { verdict, purpose, player } = ending;
  if (verdict.kind !== 'lawn' || purpose !== 'record' || !boardOf(verdict.source)) return undefined;
  const game = restoreEnding({ ...ending, player: null, finishedAt: 0 });
  return game.ok ? gameToSend(keeping, player, { ...game.value, hinted: verdict.hinted }) : undefined;
}

/** A day's puzzle that is played as a level goes with the attempts and hints that its player has had at it. */
export async function gameToSend(keeping: Keeping, player: Player, game: GameView): Promise<SentGame | undefined> {
  const board = boardOf(game.source);
  const past = board && dateIn(board) ? await pastAt(keeping, player, board) : undefined;
  return sentGameOf({ ...game, hinted: game.hinted || past?.hinted === true }, past?.attempts);
}

async function gameOfTry(keeping: Keeping, { id, player, puzzle, line }: Try): Promise<SentGame | undefined> {
  const date = dateIn(puzzle);
  if (!date || line.length === 0) return undefined;
  const tactic = await loadTactic({ kind: 'today', id: date });
  if (!tactic.ok) return undefined;
  const level = dealtLevelOf(tactic.value);
  const moves = [...line];
  // A try holds only the player's moves, after which the game played out.
  for (const state = positionAfter(startOf(level), parseLine(line)); isOutOfMoves(state); step(state, SKIP)) {
    moves.push(formatMove(SKIP));
  }
  const past = await pastAt(keeping, player, puzzle, id);
  return { board: puzzle, attempt: id, fingerprint: fingerprintOf(level), moves: moves.join('\n'), ...past };
}

/** Which attempt at a day's puzzle this is, and whether any of its answer had been shown. */
async function pastAt(
  keeping: Keeping,
  player: Player,
  puzzle: string,
  tryId?: string,
): Promise<{ attempts: number; hinted: boolean }> {
  const all = await orElse(keeping, [], (store) => store.listTries(player));
  const tries = all.filter((tried) => tried.puzzle === puzzle);
  const own = tries.findIndex(({ id }) => id === tryId);
  const earlier = own === -1 ? tries : tries.slice(0, own);
  return {
    attempts: 1 + earlier.filter(({ line }) => line.length > 0).length,
    hinted: earlier.some(({ outcome }) => outcome === 'hinted' || outcome === 'gave-up'),
  };
}
