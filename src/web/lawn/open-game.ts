import { LawnSession } from '../../app/lawn-session.ts';
import type { LevelChoice } from '../../app/levels.ts';
import { orElse } from '../../app/store.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Player } from '../../core/schemas.ts';
import type { LawnGame } from '../../lawn/game.ts';
import type { SaveProblem } from '../../lawn/save.ts';
import { player } from '../shell/player.ts';
import { navigate } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { gameAddress, withWayBack } from './addresses.ts';

/** The game that was last on screen. It can be gone back to even when the store can't be reached. */
let latest: LawnSession | undefined;
/** Once it has left the screen, another window or the terminal may have gone on with it. */
let isLatestCurrent = false;

function takeUp(session: LawnSession): void {
  latest = session;
  isLatestCurrent = true;
}

export function putGameDown(): void {
  isLatestCurrent = false;
}

interface Opening {
  readonly replace?: boolean;
  readonly wayBack?: string | undefined;
}

function show(session: LawnSession, { replace = false, wayBack }: Opening): void {
  takeUp(session);
  void session.kept();
  navigate(withWayBack(gameAddress(session.id), wayBack), { replace });
}

export function startGame(choice: LevelChoice, opening: Opening = {}): void {
  show(LawnSession.start(keeping, player.value, choice), opening);
}

export async function loadGame(saved: LawnGame): Promise<void> {
  show(await LawnSession.load(keeping, saved, player.value), {});
}

/** The game with this id; null if there is none. */
export async function findGame(id: string): Promise<Result<LawnSession, SaveProblem> | null> {
  const known = latest?.id === id ? ok(latest) : null;
  if (known && isLatestCurrent) return known;
  const stored = await orElse(keeping, null, (store) => store.getGame(id));
  return stored?.kind === 'lawn' ? LawnSession.resume(keeping, stored) : known;
}

/** The game with this id, ready for this player to go on with. */
export async function pickUpGame(id: string, who: Player): Promise<Result<LawnSession, SaveProblem> | null> {
  const found = await findGame(id);
  if (!found?.ok) return found;
  const session = await found.value.passTo(who);
  void session.kept();
  takeUp(session);
  return ok(session);
}

/** A play-test is kept through a reload, but is not left among the player's unfinished games. */
export async function discardGame(session: LawnSession): Promise<void> {
  await session.kept();
  await orElse(keeping, undefined, (store) => store.deleteGame(session.id));
}
