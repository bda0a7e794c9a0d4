import type { Gesture } from '../gestures.ts';

/** A player that sees only finished rounds. */
export interface Opponent {
  /** Its throw for the coming round. */
  choose(): Gesture;
  /** Learns a finished round. In a recorded game, `own` may differ from what it chose, or it may not have been asked. */
  observe(own: Gesture, theirs: Gesture): void;
}

/** One round between a person and the computer. */
export interface Throws {
  readonly player: Gesture;
  readonly computer: Gesture;
}

/** A player's earlier matches in one mode, oldest first. */
export type PastMatches = readonly (readonly Throws[])[];

/** Apart from the opponents themselves, which a list of results has no need to load. */
export const OPPONENT_NAMES = ['random', 'rookie', 'mindreader'] as const;
export type OpponentName = (typeof OPPONENT_NAMES)[number];
