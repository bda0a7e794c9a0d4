import type { Pair } from '../../rps/arena/bout.ts';
import type { MatchResult, Settings, Sitting } from '../../rps/arena/tournament.ts';
import type { Gesture } from '../../rps/gestures.ts';

/** From the arena to a worker. */
export interface Order {
  readonly sitting: Sitting;
  readonly settings: Settings;
  readonly isLogged: boolean;
}

/** From the arena to a worker, which stands still between two throws so that no bot runs out of time. */
export interface Pause {
  readonly isPaused: boolean;
}

/** From a worker to the arena. */
export type Report =
  | { readonly kind: 'match'; readonly result: MatchResult; readonly transcript: readonly Pair<Gesture>[] }
  | {
      readonly kind: 'errors';
      readonly bot: string;
      readonly opponent: string;
      readonly match: number;
      readonly text: string;
    }
  | { readonly kind: 'done' };
