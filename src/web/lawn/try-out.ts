// For the level builder. A level travels in the address as its share code, so a reload loses nothing.
import { codeOfLevel } from '../../app/share-codes.ts';
import type { Level } from '../../lawn/level/level.ts';
import type { Move } from '../../lawn/moves.ts';
import { href, navigate } from '../shell/router.ts';
import { withWayBack } from './addresses.ts';

/**
 * Plays a level, or shows its `solution` turn by turn, with a button that leads back to the present screen. A code that
 * leads back to a screen is being tried out, and its games are play-tests.
 */
export function tryOut(level: Level, seed: string, solution?: readonly Move[]): void {
  navigate(withWayBack(href('s', codeOfLevel(level, seed, solution)), location.hash));
}
