/**
 * A file's text, however an editor saved it. A byte order mark decides the encoding; without one, valid UTF-8 is UTF-8
 * and anything else is Windows-1252. Every line ends in `\n`.
 */
export function decodeText(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decodeBytes(source);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !isMarkedUtf8 }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this encoding as Latin-1 and lose € and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Whether a file, as bytes or as text, is larger than `most` bytes. */
export function isLargerThan(source: string | Uint8Array, most: number): boolean {
  return source.length > most || (typeof source === 'string' && new TextEncoder().encode(source).length > most);
}
