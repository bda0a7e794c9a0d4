/** Secure random bytes in hex, for ids, nonces and fresh seeds. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export function newId(): string {
  return randomHex(12);
}

/** A seed for a game that was given none: short enough to read out to a friend. */
export function freshSeed(): string {
  return randomHex(3);
}
