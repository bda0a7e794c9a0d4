// For the level builder. A level travels in the address as its share code, so a reload loses nothing.
import { codeOfLevel } from '../../app/share-codes.ts';
import type { Level } from '../../lawn/level/level.ts';
import type { Move } from '../../lawn/moves.ts';
import { href, navigate } from '../shell/router.ts';
import { withWayBack } from './addresses.ts';

/** A code that leads back to a screen is being tried out, and its games are play-tests. */
function open(code: string): void {
  navigate(withWayBack(href('s', code), location.hash));
}

/** Plays a level, with a button that leads back to the present screen. */
export function playTest(level: Level, seed: string): void {
  open(codeOfLevel(level, seed));
}

/** Shows a solution turn by turn, with the same button. */
export function watchSolution(level: Level, seed: string, solution: readonly Move[]): void {
  open(codeOfLevel(level, seed, solution));
}
