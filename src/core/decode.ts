import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';

const SPACE = 0x20;

/**
 * A file's text, however an editor saved it. A byte order mark decides the encoding; without one, valid UTF-8 is UTF-8
 * and anything else is in the code page that its XML declaration names, or else Windows-1252. Every line ends in `\n`.
 */
export function decodeText(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decodeBytes(source);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  const sniffer = new Sniffer();
  // People leave blank lines before a declaration.
  sniffer.write(bytes.subarray(bytes.findIndex((byte) => byte > SPACE)));
  if (sniffer.resultType === ResultType.BOM) return new TextDecoder(sniffer.encoding).decode(bytes);
  // Editors change the bytes and leave the declaration, so it counts only where it fits them.
  return decodeAs('utf-8', bytes) ?? decodeAs(sniffer.encoding, bytes) ?? decodeAs('windows-1252', bytes) ?? '';
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // Without `stream`, some versions of Node read Windows-1252 as Latin-1 and lose € and curly quotes.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}
