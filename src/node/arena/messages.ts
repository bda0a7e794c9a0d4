import type { Course, LawnResult, LawnSettings } from '../../lawn/arena/tournament.ts';
import type { Pair } from '../../rps/arena/bout.ts';
import type { MatchResult, Settings } from '../../rps/arena/tournament.ts';
import type { Form } from './form.ts';
import type { Prepared } from './prepare.ts';

export interface Entrant {
  readonly name: string;
  readonly prepared: Prepared;
  readonly form: Form;
}

export interface SittingOrder {
  readonly kind: 'sitting';
  readonly entrants: Pair<Entrant>;
  readonly firstMatch: number;
  readonly lastMatch: number;
  readonly settings: Settings;
  readonly wantsThrows: boolean;
  /** What is printed in matches abreast is shuffled together. */
  readonly isOneByOne: boolean;
  /** How many function bots the worker may keep running between sittings. */
  readonly room: number;
  readonly isLogged: boolean;
}

export interface GameOrder {
  readonly kind: 'game';
  readonly entrants: readonly [Entrant];
  readonly course: Course;
  /** Its number, from 1. */
  readonly game: number;
  readonly settings: LawnSettings;
  readonly isLogged: boolean;
}

/** From the arena to a worker. */
export type Order = SittingOrder | GameOrder;

/** From the arena to a worker, which stands still between two moves so that no bot runs out of time. */
export interface Pause {
  readonly isPaused: boolean;
}

/** From a worker to the arena. `forms` are the entrants', in their order. */
export type Report<Outcome = MatchResult | LawnResult> =
  | { readonly kind: 'result'; readonly result: Outcome; readonly forms: readonly Form[] }
  | { readonly kind: 'errors'; readonly bot: string; readonly heading: string; readonly text: string }
  | { readonly kind: 'done' };

/** What the worker lends to the code that plays. */
export interface Stage {
  report(report: Report): void;
  /** To be called at each move, with the number of throws that it stands for. What it gives must be awaited. */
  breathe(throws: number): Promise<void> | undefined;
}
