// What this tab has seen. It outlasts a reload, and ends with the tab.
import * as v from 'valibot';
import type { MatchSession } from '../../app/match-session.ts';
import { playerKey } from '../../app/players.ts';
import { CountSchema, readJson } from '../../core/schemas.ts';
import { addTallies, type Tally } from '../../rps/tally.ts';
import { unlessRefused } from '../shell/settings.ts';

const KEY = 'rpz.sitting';
const SEALS_KEPT = 200;

const SittingSchema = v.object({
  /** By the nonce of the first round, which unlike the id is the same in a copy. */
  matches: v.record(
    v.string(),
    v.object({ player: v.string(), wins: CountSchema, draws: CountSchema, losses: CountSchema }),
  ),
  /** The latest seals that were given before a round, each with the nonce that was given after it. */
  seals: v.array(v.object({ seal: v.string(), nonce: v.string() })),
});

const sitting = readJson(SittingSchema, unlessRefused(() => sessionStorage.getItem(KEY)) ?? '') ?? {
  matches: {},
  seals: [],
};

/** Notes the round that was just played, under `seal`. */
export function noteRound({ player, match }: MatchSession, seal: string): void {
  const [first, last] = [match.rounds[0], match.rounds.at(-1)];
  if (!first || !last) return;
  sitting.matches[first.nonce] = { player: playerKey(player), ...match.tally };
  sitting.seals = [...sitting.seals, { seal, nonce: last.nonce }].slice(-SEALS_KEPT);
  unlessRefused(() => sessionStorage.setItem(KEY, JSON.stringify(sitting)));
}

export function sealSeenBefore(nonce: string): string | undefined {
  return sitting.seals.find((seen) => seen.nonce === nonce)?.seal;
}

/** A match's tally, with the player's other matches of this sitting. */
export function sittingTally({ player, match }: MatchSession, tally: Tally): Tally {
  return Object.entries(sitting.matches)
    .filter(([nonce, other]) => nonce !== match.rounds[0]?.nonce && other.player === playerKey(player))
    .reduce((sum, [, other]) => addTallies(sum, other), tally);
}
