// Games on their way into a share code, and out of one.
import type { Challenge } from '../lawn/credit.ts';
import type { GameView } from '../lawn/game.ts';
import { History } from '../lawn/history.ts';
import { dealLevel } from '../lawn/level/deal.ts';
import type { Level } from '../lawn/level/level.ts';
import { writeLevel } from '../lawn/level/write.ts';
import type { Move } from '../lawn/moves.ts';
import { makeCode, type Shared } from '../lawn/share.ts';
import { challengeOf, creditOf } from './challenges.ts';
import { endlessChoice, endlessSeedOf } from './endless.ts';
import { choiceOf, type LevelChoice } from './levels.ts';
import type { Replay } from './replays.ts';

/** The level with its seed, to play; the game so far, to watch; or the level with the game's score, to beat. */
export type Sharing = 'level' | 'game' | 'challenge';

export function codeOfGame(game: GameView, what: Sharing): string {
  const { level, seed } = choiceOf(game);
  const sent = {
    level: {},
    game: { history: game.history, credit: creditOf(game) },
    challenge: { challenge: scoreOf(game) },
  };
  return makeCode({ level, seed, ...sent[what] });
}

/** The game without whose it is, which is all that version 1 of a code holds. */
export function unsignedCodeOf(game: GameView): string {
  return makeCode({ ...choiceOf(game), history: game.history });
}

/** What a friend could be challenged to beat, if the game has come to that. */
export function scoreOf(game: GameView): Challenge | undefined {
  return challengeOf(creditOf(game), game.source, game.history.state);
}

/** A level to play; or, with moves, a game of it to watch. */
export function codeOfLevel(level: Level, seed: string, moves: readonly Move[] = []): string {
  const history = new History(dealLevel(level, seed));
  for (const move of moves) history.act(move);
  return makeCode({ level, seed, history });
}

/** A signed game that is played rather than watched is a challenge too. */
export function sharedChoice(shared: Shared): LevelChoice {
  const choice = levelIn(shared);
  const { history, credit, challenge = history && challengeOf(credit, choice.source, history.state) } = shared;
  return challenge ? { ...choice, source: { ...choice.source, challenge } } : choice;
}

/** A friend's Endless is Endless, and counts for one's own best, unless it only has the name. */
function levelIn({ level, seed }: Shared): LevelChoice {
  const endlessSeed = endlessSeedOf(level.name);
  const endless = endlessSeed === undefined ? undefined : endlessChoice(endlessSeed);
  if (endless && writeLevel(endless.level) === writeLevel(level)) return endless;
  return { level, seed, source: { kind: 'shared', id: level.name } };
}

/** None if the code holds only a level. */
export function sharedReplay(shared: Shared): Replay | undefined {
  const { history, credit } = shared;
  if (!history) return undefined;
  const choice = sharedChoice(shared);
  return { level: history.level, moves: history.movesPlayed(), choice, purpose: 'watching', credit };
}
