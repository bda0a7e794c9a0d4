// A match's move is stored as `PLAYER COMPUTER NONCE`; once it is forgotten, as only `win`, `draw` or `lose`.
import { GESTURES, OUTCOMES, outcome } from '../rps/gestures.ts';
import type { RoundRecord } from './records.ts';

/** None if it is neither. */
export function readRound(move: string): Pick<RoundRecord, 'result' | 'throws'> | undefined {
  const [player, computer] = move.split(' ').map((word) => GESTURES.find((gesture) => gesture === word));
  if (player && computer) return { result: outcome(player, computer), throws: { player, computer } };
  const result = OUTCOMES.find((word) => word === move);
  return result && { result, throws: null };
}

export function forgottenRound(move: string): string {
  return readRound(move)?.result ?? move;
}
