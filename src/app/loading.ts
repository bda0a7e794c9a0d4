// Which attempt a save belongs to, where among the stored games it goes, and when one of those would do instead.

import { hashOf } from '../core/hash.ts';
import { newId } from '../core/ids.ts';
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
}

export async function placeSave(
  keeping: Keeping,
  saved: LawnGame,
  player: Player,
  options: LoadOptions,
): Promise<{ readonly place: Place; readonly hinted: boolean; readonly plan: readonly Move[] }> {
  const { attempt, games } = await findAttempt(keeping, saved, player, options);
  // Nothing is lost with a game that the save has gone beyond.
  const replaced = games.find((game) => leadsTo(game, saved));
  const id = replaced?.id ?? (games.some((game) => game.id === attempt.id) ? newId() : attempt.id);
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
  if (JSON.stringify(game.value.source.challenge) !== JSON.stringify(source.challenge)) return false;
  return writeDealtLevel(game.value.history.level) === writeDealtLevel(dealLevel(level, seed ?? game.value.seed));
}

function leadsTo({ moves }: StoredGame, { history }: LawnGame): boolean {
  const saved = history.actions.map(formatAction);
  return moves.every((move, index) => move === saved[index]);
}

function findAttempt(keeping: Keeping, saved: LawnGame, who: Player, { isScript }: LoadOptions): Promise<Found> {
  // Where nothing is kept, nothing is earned either.
  const unkept = { attempt: { id: saved.id, player: who, purpose: saved.purpose }, games: [] };
  return orElse<Found>(keeping, unkept, async (store) => {
    const player = typeof who === 'string' ? { ...(await store.enrolPlayer(who)), name: who } : who;
    const attempt = (await ownAttempt(store, saved, player)) ?? (await borrowedAttempt(store, saved, player, isScript));
    return { attempt, games: await store.getAttempt(player, attempt.id) };
  });
}

/** The store knows better whose a save is than the name in it, which a rename may have outdated. */
async function ownAttempt(
  store: Store,
  { id, purpose, player: name }: LawnGame,
  player: Player,
): Promise<Attempt | undefined> {
  const first = await store.getGame(id);
  const isOwn = first
    ? isSamePlayer(first.owner, player)
    : isSamePlayer(name, player) || (await hasResult(store, player, id));
  return isOwn ? { id, player, purpose: first?.purpose ?? purpose } : undefined;
}

/** Another's save becomes an attempt of the player's, the same one at every load. */
async function borrowedAttempt(store: Store, saved: LawnGame, player: Player, isScript = false): Promise<Attempt> {
  // The guest may be anyone, so what they have only begun is anyone's to finish.
  const isTheirsToFinish =
    saved.history.actions.length === 0 || (saved.player === null && !(await hasResult(store, null, saved.id)));
  const earns = !hasEnded(saved) && (isScript || isTheirsToFinish || isSamePlayer(saved.player, player));
  const purpose = earns ? saved.purpose : 'watching';
  for (let id = saved.id; ; ) {
    id = hashOf([id, playerKey(player), ...(purpose === 'record' ? [] : [purpose])].join(' '));
    // What the guest once borrowed may since have gone to a player.
    const first = await store.getGame(id);
    if (!first || isSamePlayer(first.owner, player)) return { id, player, purpose };
  }
}

async function hasResult(store: Store, player: Player, attempt: string): Promise<boolean> {
  return (await store.listResults(player)).some(({ id }) => id === attempt);
}

/** Even if its last moves have been undone. */
function hasEnded({ history }: LawnGame): boolean {
  const { position } = history;
  history.seek(history.actions.length);
  const { status } = history.state;
  history.seek(position);
  return status !== 'playing';
}
