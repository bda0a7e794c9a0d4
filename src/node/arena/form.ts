// What has been learned of a bot, in the schedule's order, so that it is the same on any number of cores.
import type { Fault } from '../../rps/arena/bout.ts';

/** `function` can play several matches abreast, and `solitary` is a function that can't. */
export type Style = 'protocol' | 'function' | 'solitary';

export interface Form {
  readonly style?: Style | undefined;
  /** Whether it has ever made a first move. */
  readonly hasOpened: boolean;
  /** How it failed to, in each match until then. */
  readonly falseStarts: readonly Fault[];
}

export const UNTRIED: Form = { hasOpened: false, falseStarts: [] };
const MOST_FALSE_STARTS = 3;

/** Why it forfeits without being started, if it does. */
export function banOf({ hasOpened, falseStarts }: Form): Fault | undefined {
  const last = falseStarts[MOST_FALSE_STARTS - 1];
  return hasOpened || !last ? undefined : { ...last, notStarted: true };
}

/** Until then its matches must be played in order. */
export function isSettled(form: Form): boolean {
  return form.hasOpened || banOf(form) !== undefined;
}

export function formAfter(form: Form, style: Style | undefined, falseStart: Fault | null): Form {
  if (isSettled(form)) return form;
  return { style, hasOpened: !falseStart, falseStarts: falseStart ? [...form.falseStarts, falseStart] : [] };
}
