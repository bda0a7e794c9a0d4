import { renderUnicodeCompact } from 'uqr';
import type { Terminal } from '../terminal.ts';

/** Its blocks are the light parts, as on a dark terminal. Where there is colour, that holds on a light one too. */
export function qrCode({ paint }: Terminal, text: string): string[] {
  return renderUnicodeCompact(text, { border: 2 })
    .split('\n')
    .map((line) => paint.bgBlack(paint.whiteBright(line)));
}
