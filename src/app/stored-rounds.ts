// A match's move is stored as `PLAYER COMPUTER NONCE`; once it is forgotten, as only `win`, `draw` or `lose`.
import { GESTURES, outcome } from '../rps/gestures.ts';

export function forgottenRound(move: string): string {
  const [player, computer] = move.split(' ').map((word) => GESTURES.find((gesture) => gesture === word));
  return player && computer ? outcome(player, computer) : move;
}
