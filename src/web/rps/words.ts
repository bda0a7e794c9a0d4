import type { PlayedRound } from '../../rps/match.ts';
import { sentenceFor } from '../../rps/sentences.ts';
import { duelWords, rpsWords } from '../words.ts';

/** A round as it is shown. `computer` is the far side's throw, whoever sits there. */
export type Round = Omit<PlayedRound, 'nonce'>;

export function explainRound({ player, computer }: Round): string {
  const sentence = sentenceFor(player, computer);
  return sentence ? rpsWords.value.sentence(sentence) : rpsWords.value.draw(player);
}

/** All that a round's picture shows. */
export function describeRound(round: Round, rival?: string): string {
  const { gestures, outcomes } = rpsWords.value;
  const throws = duelWords.value.match.throws(`${gestures[round.player]}.`, `${gestures[round.computer]}.`, rival);
  return `${throws} ${explainRound(round)}. ${outcomes[round.result]}`;
}
