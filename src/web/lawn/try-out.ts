// For the level builder. A level travels in the address as its share code, so a reload loses nothing.
import { History } from '../../lawn/history.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { Level } from '../../lawn/level/level.ts';
import type { Move } from '../../lawn/moves.ts';
import { makeCode, type Shared } from '../../lawn/share.ts';
import { href, navigate } from '../shell/router.ts';
import { withWayBack } from './addresses.ts';

function open(shared: Shared): void {
  navigate(withWayBack(href('s', makeCode(shared)), location.hash));
}

/** Plays a level, with a button that leads back to the present screen. */
export function playTest(level: Level, seed: string): void {
  open({ level, seed });
}

/** Shows a solution turn by turn, with the same button. */
export function watchSolution(level: Level, seed: string, solution: readonly Move[]): void {
  const history = new History(dealLevel(level, seed));
  for (const move of solution) history.act(move);
  open({ level, seed, history });
}
