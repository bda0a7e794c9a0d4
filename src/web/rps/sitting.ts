// What this tab has seen. It outlasts a reload, and ends with the tab.
import * as v from 'valibot';
import type { MatchSession } from '../../app/match-session.ts';
import { type Sitting, SittingSchema, withMatch } from '../../app/sitting.ts';
import { readJson } from '../../core/schemas.ts';
import { unlessRefused } from '../shell/settings.ts';

const KEY = 'rpz.sitting';
const SEALS_KEPT = 200;

const SeenSchema = v.object({
  matches: SittingSchema,
  /** The latest seals that were given before a round, each with the nonce that was given after it. */
  seals: v.array(v.object({ seal: v.string(), nonce: v.string() })),
});

const seen = readJson(SeenSchema, unlessRefused(() => sessionStorage.getItem(KEY)) ?? '') ?? { matches: {}, seals: [] };

export function sitting(): Sitting {
  return seen.matches;
}

export function noteSeal(seal: string, nonce: string): void {
  seen.seals = [...seen.seals, { seal, nonce }].slice(-SEALS_KEPT);
}

export function noteMatch(session: MatchSession): void {
  seen.matches = withMatch(seen.matches, session);
  unlessRefused(() => sessionStorage.setItem(KEY, JSON.stringify(seen)));
}

/** A match that has only been looked at is no part of the sitting. */
export function noteChanges(session: MatchSession): void {
  if (session.attemptId in seen.matches) noteMatch(session);
}

export function sealSeenBefore(nonce: string): string | undefined {
  return seen.seals.find((other) => other.nonce === nonce)?.seal;
}
