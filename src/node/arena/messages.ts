import type { Pair } from '../../rps/arena/bout.ts';
import type { MatchResult, Settings, Sitting } from '../../rps/arena/tournament.ts';
import type { Gesture } from '../../rps/gestures.ts';

/** From the arena to a worker. */
export interface Order {
  readonly sitting: Sitting;
  readonly settings: Settings;
  readonly isLogged: boolean;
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

/** Every way of being told to stop that a process can answer. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
