// Lanes upside down. Sidesteps still go the way that they did, so a mirrored position may play otherwise.
import { LANES, type Tile } from '../board.ts';
import type { Move } from '../moves.ts';
import type { Position } from './notation.ts';

const flipped = <Piece extends Tile>(piece: Piece): Piece => ({ ...piece, y: LANES - 1 - piece.y });

export function mirrored(position: Position): Position {
  return { ...position, planted: position.planted.map(flipped), standing: position.standing.map(flipped) };
}

export function mirroredLine(line: readonly Move[]): Move[] {
  return line.map((move) => (move.kind === 'skip' ? move : flipped(move)));
}
