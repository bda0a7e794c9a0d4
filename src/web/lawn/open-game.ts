import { LawnSession } from '../../app/lawn-session.ts';
import type { LevelChoice } from '../../app/levels.ts';
import { isSamePlayer } from '../../app/players.ts';
import { findReplay, type Replay, replayOf } from '../../app/replays.ts';
import { orElse } from '../../app/store.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Player, Purpose } from '../../core/schemas.ts';
import type { LawnGame } from '../../lawn/game.ts';
import type { SaveProblem } from '../../lawn/save.ts';
import { player } from '../shell/player.ts';
import { navigate } from '../shell/router.ts';
import { insisting, keeping } from '../store/open.ts';
import { gameAddress, withWayBack } from './addresses.ts';

/** The game that was last on screen. It can be gone back to even when the store can't be reached. */
let latest: LawnSession | undefined;
/** Once it has left the screen, another window or the terminal may have gone on with it. */
let isLatestCurrent = false;

function takeUp(session: LawnSession): LawnSession {
  latest = session;
  isLatestCurrent = true;
  void session.kept();
  return session;
}

export function putGameDown(): void {
  isLatestCurrent = false;
}

interface Opening {
  readonly replace?: boolean;
  readonly wayBack?: string | undefined;
}

export function showGame(session: LawnSession, { replace = false, wayBack }: Opening = {}): void {
  navigate(withWayBack(gameAddress(takeUp(session).id), wayBack), { replace });
}

/** Goes to a stored game, in place of the present address. */
export function replaceWithGame(id: string, wayBack: string | undefined): void {
  navigate(withWayBack(gameAddress(id), wayBack), { replace: true });
}

export function startGame(choice: LevelChoice, opening: Opening & { readonly purpose?: Purpose } = {}): void {
  showGame(LawnSession.start(keeping, player.value, choice, opening.purpose), opening);
}

export async function loadGame(saved: LawnGame, label: string): Promise<void> {
  showGame(await LawnSession.load(keeping, saved, player.value, { label }));
}

interface PickedUp {
  readonly session: LawnSession;
  readonly isOwn: boolean;
}

/**
 * The game with this id; null if there is none. Only a game that is on screen is passed to a newcomer: one that is
 * reached by its address comes as it is, whoever's that may be, unless it hasn't begun.
 */
export async function pickUpGame(id: string, who: Player): Promise<Result<PickedUp, SaveProblem> | null> {
  const own = (session: LawnSession): Result<PickedUp, never> => ok({ session: takeUp(session), isOwn: true });
  const known = latest?.id === id ? latest : undefined;
  if (known && isLatestCurrent) {
    void known.followOwner();
    return own(await known.passTo(who));
  }
  putGameDown();
  const stored = await orElse(known ? keeping : insisting, null, (store) => store.getGame(id));
  const found = stored?.kind === 'lawn' ? LawnSession.resume(keeping, stored) : known && ok(known);
  if (!found?.ok) return found ?? null;
  const session = found.value;
  if (isSamePlayer(session.player, who)) return own(session);
  if (!stored) return null;
  return stored.moves.length > 0 ? ok({ session, isOwn: false }) : own(session.again(who));
}

export async function pickUpReplay(id: string): Promise<Result<Replay, SaveProblem> | null> {
  const known = latest?.endingId === id ? ok(replayOf(latest.game)) : null;
  return (await orElse(known ? keeping : insisting, null, (store) => findReplay(store, id))) ?? known;
}
