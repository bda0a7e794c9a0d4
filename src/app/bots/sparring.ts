import { fail, ok, type Result } from '../../core/result.ts';
import type { Contestant, Fault } from '../../rps/arena/bout.ts';
import { DEFAULT_SETTINGS } from '../../rps/arena/tournament.ts';
import type { Gesture } from '../../rps/gestures.ts';
import {
  Match,
  type MatchProblem,
  type MatchRules,
  type MatchStatus,
  type PlayedRound,
  type ReadonlyMatch,
} from '../../rps/match.ts';

/** A person's match against a bot, whose throws are sealed like any opponent's. */
export interface Sparring {
  readonly match: ReadonlyMatch;
  /** Why the bot couldn't go on, if it couldn't. */
  readonly forfeit: Fault | undefined;
  readonly status: MatchStatus;
  play(gesture: Gesture): Promise<Result<PlayedRound, MatchProblem>>;
}

/** Fails if the bot has no first throw. */
export async function spar(bot: Contestant, rules: MatchRules): Promise<Result<Sparring, Fault>> {
  // Draws leave a match's length open, so the bot is told the usual one.
  bot.begin(rules.mode, DEFAULT_SETTINGS.throws);
  const first = await bot.move();
  if (typeof first !== 'string') return fail(first);
  let coming = first;
  let forfeit: Fault | undefined;
  const match = new Match(rules, { choose: () => coming, observe() {} });

  return ok({
    match,
    get forfeit() {
      return forfeit;
    },
    get status() {
      return forfeit ? 'won' : match.status;
    },
    async play(gesture) {
      if (this.status !== 'playing') return fail({ code: 'game-over' });
      // This round's throw is sealed already, and playing the round seals the next.
      bot.saw(gesture);
      const next = await bot.move();
      if (typeof next === 'string') coming = next;
      const round = match.play(gesture);
      if (typeof next !== 'string' && match.status === 'playing') forfeit = next;
      return round;
    },
  });
}
