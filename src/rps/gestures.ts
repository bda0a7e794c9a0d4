/** In the order of the numbers that players type: Rock is 1. */
export const GESTURES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
export type Gesture = (typeof GESTURES)[number];

export const MODES = ['regular', 'extra'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_MODE: Mode = 'extra';

export const OUTCOMES = ['win', 'draw', 'lose'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const GESTURES_OF: Readonly<Record<Mode, readonly Gesture[]>> = {
  regular: GESTURES.slice(0, 3),
  extra: GESTURES,
};

export const GESTURE_TABLE = {
  rock: { name: 'Rock', ordinal: 2, emoji: '✊' },
  paper: { name: 'Paper', ordinal: 1, emoji: '✋' },
  scissors: { name: 'Scissors', ordinal: 0, emoji: '✌️' },
  lizard: { name: 'Lizard', ordinal: 3, emoji: '🤏' },
  spock: { name: 'Spock', ordinal: 4, emoji: '🖖' },
} as const satisfies Record<Gesture, { name: string; ordinal: number; emoji: string }>;

/** 1 if `a` beats `b`, -1 if it loses and 0 for a draw. A gesture beats those an odd number of ordinals ahead of it. */
export function score(a: Gesture, b: Gesture): 1 | 0 | -1 {
  const ahead = (GESTURE_TABLE[b].ordinal - GESTURE_TABLE[a].ordinal + GESTURES.length) % GESTURES.length;
  if (ahead === 0) return 0;
  return ahead % 2 === 1 ? 1 : -1;
}

/** How the round goes for whoever threw `own`. */
export function outcome(own: Gesture, theirs: Gesture): Outcome {
  if (own === theirs) return 'draw';
  return score(own, theirs) > 0 ? 'win' : 'lose';
}
