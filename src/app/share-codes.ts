// Games on their way into a share code, and out of one.
import type { GameView } from '../lawn/game.ts';
import { History } from '../lawn/history.ts';
import { dealLevel } from '../lawn/level/deal.ts';
import type { Level } from '../lawn/level/level.ts';
import { writeLevel } from '../lawn/level/write.ts';
import type { Move } from '../lawn/moves.ts';
import { makeCode, type Shared } from '../lawn/share.ts';
import { endlessChoice, endlessSeedOf } from './endless.ts';
import { choiceOf, type LevelChoice } from './levels.ts';
import type { Replay } from './replays.ts';

/** The level with its seed, to play; or the game so far, to watch. */
export function codeOfGame(game: GameView, what: 'level' | 'game'): string {
  return makeCode({ ...choiceOf(game), ...(what === 'game' && { history: game.history }) });
}

/** A level to play; or, with moves, a game of it to watch. */
export function codeOfLevel(level: Level, seed: string, moves: readonly Move[] = []): string {
  const history = new History(dealLevel(level, seed));
  for (const move of moves) history.act(move);
  return makeCode({ level, seed, history });
}

/** A friend's Endless is Endless, and counts for one's own best, unless it only has the name. */
export function sharedChoice({ level, seed }: Shared): LevelChoice {
  const endlessSeed = endlessSeedOf(level.name);
  const endless = endlessSeed === undefined ? undefined : endlessChoice(endlessSeed);
  if (endless && writeLevel(endless.level) === writeLevel(level)) return endless;
  return { level, seed, source: { kind: 'shared', id: level.name } };
}

/** None if the code holds only a level. */
export function sharedReplay(shared: Shared): Replay | undefined {
  const { history } = shared;
  return (
    history && { level: history.level, moves: history.movesPlayed(), choice: sharedChoice(shared), purpose: 'watching' }
  );
}
