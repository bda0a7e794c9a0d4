import { GESTURE_TABLE, type Gesture } from './gestures.ts';

/** The words for each way of winning. Who wins is `score`'s business. */
export const SENTENCES = [
  { winner: 'scissors', verb: 'cuts', loser: 'paper' },
  { winner: 'paper', verb: 'covers', loser: 'rock' },
  { winner: 'rock', verb: 'crushes', loser: 'lizard' },
  { winner: 'lizard', verb: 'poisons', loser: 'spock' },
  { winner: 'spock', verb: 'smashes', loser: 'scissors' },
  { winner: 'scissors', verb: 'decapitates', loser: 'lizard' },
  { winner: 'lizard', verb: 'eats', loser: 'paper' },
  { winner: 'paper', verb: 'disproves', loser: 'spock' },
  { winner: 'spock', verb: 'vaporizes', loser: 'rock' },
  { winner: 'rock', verb: 'crushes', loser: 'scissors' },
] as const satisfies readonly { winner: Gesture; verb: string; loser: Gesture }[];

export type Sentence = (typeof SENTENCES)[number];

/** The sentence for two gestures, whichever wins; none for a draw. */
export function sentenceFor(a: Gesture, b: Gesture): Sentence | undefined {
  return SENTENCES.find(({ winner, loser }) => (winner === a && loser === b) || (winner === b && loser === a));
}

/** The round's sentence in English, as the library and JSON give it. */
export function explain(a: Gesture, b: Gesture): string {
  const sentence = sentenceFor(a, b);
  if (!sentence) return `${GESTURE_TABLE[a].name} draws with ${GESTURE_TABLE[b].name}`;
  return `${GESTURE_TABLE[sentence.winner].name} ${sentence.verb} ${GESTURE_TABLE[sentence.loser].name}`;
}
