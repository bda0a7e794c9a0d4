// Which attempt a save belongs to, where among the stored games it goes, and when one of those would do instead.

import { hashOf } from '../core/hash.ts';
import { newId } from '../core/random.ts';
import type { Player } from '../core/schemas.ts';
import type { LawnGame } from '../lawn/game.ts';
import { formatAction } from '../lawn/history.ts';
import { dealLevel } from '../lawn/level/deal.ts';
import { writeDealtLevel } from '../lawn/level/write.ts';
import type { Move } from '../lawn/moves.ts';
import type { Attempt, Place } from './journal.ts';
import type { LevelChoice } from './levels.ts';
import { isSamePlayer, playerKey, unfinishedGames } from './players.ts';
import type { StoredGame } from './records.ts';
import { type Keeping, orElse, type Store } from './store.ts';
import { planOf, restoreStored, wasHinted } from './stored-lawn.ts';

export interface LoadOptions {
  /** The save's name, which the game is then listed by. */
  readonly label?: string | undefined;
  /** A script may finish, for the record, what another player began. */
  readonly isScript?: boolean;
}

interface Found {
  readonly attempt: Attempt;
  /** The attempt's stored games, the last changed first. */
  readonly games: readonly StoredGame[];
  /** Whether no game has the attempt's id. */
  readonly isIdFree: boolean;
}

export async function placeSave(
  keeping: Keeping,
  saved: LawnGame,
  player: Player,
  options: LoadOptions,
): Promise<{ readonly place: Place; readonly hinted: boolean; readonly plan: readonly Move[] }> {
  const { attempt, games, isIdFree } = await findAttempt(keeping, saved, player, options);
  // Nothing is lost with a game that the save has gone beyond.
  const replaced = games.find((game) => leadsTo(game, saved));
  const id = replaced?.id ?? (isIdFree ? attempt.id : newId());
  return {
    place: { attempt, id, label: options.label ?? null, revision: null },
    // Loading an earlier save is no way to take a hint back.
    hinted: saved.hinted || games.some(wasHinted),
    plan: games.map(planOf).find((plan) => plan.length > 0) ?? [],
  };
}

/** The unfinished game in which the player has gone on from a save, if they have. */
export async function gameBeyond(keeping: Keeping, saved: LawnGame, player: Player): Promise<StoredGame | undefined> {
  const [latest] = (await findAttempt(keeping, saved, player, {})).games;
  return latest && !latest.finished && !leadsTo(latest, saved) ? latest : undefined;
}

/** The player's unfinished game of this very level: with its seed, if the choice has one. */
export async function gameInProgress(
  keeping: Keeping,
  player: Player,
  choice: LevelChoice,
): Promise<StoredGame | undefined> {
  return orElse(keeping, undefined, async (store) => {
    for (const { id, kind, title, purpose } of await unfinishedGames(store, player)) {
      const stored =
        kind === 'lawn' && purpose === 'record' && title === choice.level.name ? await store.getGame(id) : null;
      if (stored && isGameOf(stored, choice)) return stored;
    }
    return undefined;
  });
}

function isGameOf(stored: StoredGame, { level, source, seed }: LevelChoice): boolean {
  const game = restoreStored(stored);
  if (!game.ok || game.value.source.kind !== source.kind) return false;
  return writeDealtLevel(game.value.history.level) === writeDealtLevel(dealLevel(level, seed ?? game.value.seed));
}

function leadsTo({ moves }: StoredGame, { history }: LawnGame): boolean {
  const saved = history.actions.map(formatAction);
  return moves.every((move, index) => move === saved[index]);
}

async function findAttempt(keeping: Keeping, saved: LawnGame, who: Player, options: LoadOptions): Promise<Found> {
  const unstored = { attempt: attemptOf(saved, who, null, options), games: [], isIdFree: true };
  return orElse<Found>(keeping, unstored, async (store) => {
    const attempt = attemptOf(saved, await enrolled(store, who), await store.getGame(saved.id), options);
    const games = await store.getAttempt(attempt.player, attempt.id);
    return { attempt, games, isIdFree: games.every(({ id }) => id !== attempt.id) };
  });
}

async function enrolled(store: Store, player: Player): Promise<Player> {
  return typeof player === 'string' ? { ...(await store.enrolPlayer(player)), name: player } : player;
}

/** A player's own save goes on in its attempt. Another's becomes an attempt of theirs, the same one at every load. */
function attemptOf(saved: LawnGame, player: Player, original: StoredGame | null, { isScript }: LoadOptions): Attempt {
  // The store knows better than the name in a file, which a rename may have outdated.
  const isOwn = original ? isSamePlayer(original.owner, player) : isSamePlayer(saved.player, player);
  if (isOwn) return { id: saved.id, player, purpose: original?.purpose ?? saved.purpose };

  const isBorrowed = !isSamePlayer(saved.player, player) && (hasEnded(saved) || (!isScript && hasBegunByName(saved)));
  const purpose = isBorrowed ? 'watching' : saved.purpose;
  const key = [saved.id, playerKey(player), ...(purpose === 'record' ? [] : [purpose])].join(' ');
  return { id: hashOf(key), player, purpose };
}

/** The guest may be anyone, so what they have only begun is anyone's to finish. */
function hasBegunByName({ player, history }: LawnGame): boolean {
  return player !== null && history.actions.length > 0;
}

/** Even if its last moves have been undone. */
function hasEnded({ history }: LawnGame): boolean {
  const { position } = history;
  history.seek(history.actions.length);
  const { status } = history.state;
  history.seek(position);
  return status !== 'playing';
}
