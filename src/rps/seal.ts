import { hashOf } from '../core/hash.ts';
import { randomHex } from '../core/ids.ts';
import type { Gesture } from './gestures.ts';

/** A throw that the computer has committed to before the player's. */
export interface SealedThrow {
  readonly gesture: Gesture;
  readonly nonce: string;
}

const NONCE_BYTES = 16;

/** The nonce never comes from the game's seed: whoever knew the seed could try all five gestures against the seal. */
export function sealThrow(gesture: Gesture): SealedThrow {
  return { gesture, nonce: randomHex(NONCE_BYTES) };
}

/** The text whose SHA-256 is the seal. */
export function proofOf({ gesture, nonce }: SealedThrow): string {
  return `${gesture}:${nonce}`;
}

export function sealOf(sealed: SealedThrow): string {
  return hashOf(proofOf(sealed));
}
