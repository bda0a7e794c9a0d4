import { GESTURES, GESTURES_OF, type Gesture, type Mode, OUTCOMES, type Outcome, outcome, score } from './gestures.ts';
import type { Throws } from './opponents/opponent.ts';

/** What had just happened. A result is the player's. */
export type Cue =
  | { readonly kind: 'any' }
  | { readonly kind: 'result'; readonly result: Outcome }
  | { readonly kind: 'own-gesture' | 'computer-gesture'; readonly gesture: Gesture };

const MOVES = ['repeat', 'switch', 'beat-own', 'lose-to-own', 'copy', 'beat-computer', 'lose-to-computer'] as const;

/** What the player did next. "Own" and "computer" mean the gestures of the round before. */
export type Response =
  | { readonly kind: (typeof MOVES)[number] | 'win-stay-lose-shift' }
  | { readonly kind: 'throw' | 'avoid'; readonly gesture: Gesture }
  | { readonly kind: 'cycle'; readonly order: readonly Gesture[] }
  | { readonly kind: 'echo'; readonly roundsBack: number };

export interface Pattern {
  readonly cue: Cue;
  readonly response: Response;
}

/** A pattern looks at the last round, and at the player's gesture this many rounds back. */
export function reachOf({ response }: Pattern): number {
  return response.kind === 'echo' ? response.roundsBack : 1;
}

/** The same number for any two rounds that no pattern of this reach can tell apart beforehand. */
export function situationAt(match: readonly Throws[], index: number, reach: number): number {
  const seen = [match[index - 1]?.player, match[index - 1]?.computer, match[index - reach]?.player];
  return seen.reduce((key, gesture) => key * (GESTURES.length + 1) + (gesture ? GESTURES.indexOf(gesture) + 1 : 0), 0);
}

/** The gestures that would follow the pattern in round `index` of a match; none where it has nothing to say. */
export function gesturesFollowing(
  { cue, response }: Pattern,
  match: readonly Throws[],
  index: number,
  mode: Mode,
): readonly Gesture[] {
  if (!isCued(cue, match[index - 1])) return [];
  return GESTURES_OF[mode].filter((gesture) => isResponse(response, gesture, match, index));
}

function isCued(cue: Cue, last: Throws | undefined): boolean {
  if (cue.kind === 'any') return true;
  if (!last) return false;
  if (cue.kind === 'result') return outcome(last.player, last.computer) === cue.result;
  return cue.gesture === (cue.kind === 'own-gesture' ? last.player : last.computer);
}

function isResponse(response: Response, gesture: Gesture, match: readonly Throws[], index: number): boolean {
  if (response.kind === 'throw') return gesture === response.gesture;
  if (response.kind === 'avoid') return gesture !== response.gesture;
  const last = match[index - 1];
  if (!last) return false;
  switch (response.kind) {
    case 'repeat':
      return gesture === last.player;
    case 'switch':
      return gesture !== last.player;
    case 'beat-own':
      return score(gesture, last.player) > 0;
    case 'lose-to-own':
      return score(gesture, last.player) < 0;
    case 'copy':
      return gesture === last.computer;
    case 'beat-computer':
      return score(gesture, last.computer) > 0;
    case 'lose-to-computer':
      return score(gesture, last.computer) < 0;
    case 'win-stay-lose-shift':
      return score(last.player, last.computer) === (gesture === last.player ? 1 : -1);
    case 'echo':
      return gesture === match[index - response.roundsBack]?.player;
    case 'cycle': {
      const place = response.order.indexOf(last.player);
      return place >= 0 && gesture === response.order[(place + 1) % response.order.length];
    }
  }
}

const ECHO_DISTANCES = [2, 3, 4, 5, 6];

/**
 * Every pattern that is looked for, in families, the plainest first. Each family is allowed the same share of false
 * alarms, so a pattern in a small family needs less evidence than one among dozens.
 */
export function patternFamilies(mode: Mode): Pattern[][] {
  const gestures = GESTURES_OF[mode];
  const always: Cue[] = [{ kind: 'any' }];
  const results = OUTCOMES.map((result): Cue => ({ kind: 'result', result }));
  const lastGestures = gestures.flatMap((gesture): Cue[] => [
    { kind: 'own-gesture', gesture },
    { kind: 'computer-gesture', gesture },
  ]);
  const throws = gestures.map((gesture): Response => ({ kind: 'throw', gesture }));
  const avoidances = gestures.map((gesture): Response => ({ kind: 'avoid', gesture }));
  const moves = MOVES.map((kind): Response => ({ kind }));
  const otherMoves = moves.filter(({ kind }) => kind !== 'switch');
  const cycles = cyclesOf(gestures).map((order): Response => ({ kind: 'cycle', order }));
  const echoes = ECHO_DISTANCES.map((roundsBack): Response => ({ kind: 'echo', roundsBack }));
  const family = (cues: Cue[], responses: Response[]): Pattern[] =>
    cues.flatMap((cue) => responses.map((response) => ({ cue, response })));
  return [
    family(always, throws),
    family(always, [{ kind: 'switch' }]),
    family(always, cycles),
    family(always, otherMoves),
    family(results, [{ kind: 'repeat' }]),
    family(results, [...throws, ...moves.filter(({ kind }) => kind !== 'repeat')]),
    family(always, [{ kind: 'win-stay-lose-shift' }]),
    family(always, avoidances),
    family(always, echoes),
    family(lastGestures, throws),
  ];
}

/** Every way of going round two or more of the gestures, each written from its first gesture. */
function cyclesOf(gestures: readonly Gesture[]): Gesture[][] {
  const extend = (path: Gesture[], unused: readonly Gesture[]): Gesture[][] =>
    unused.flatMap((next) => [
      [...path, next],
      ...extend(
        [...path, next],
        unused.filter((gesture) => gesture !== next),
      ),
    ]);
  return gestures.flatMap((first, index) => extend([first], gestures.slice(index + 1)));
}
