import type { Stdio } from './stdio.ts';

const ERASE_LINE = '\r\u001B[K';
const BAR_WIDTH = 30;

export interface ProgressLine {
  show(text: string): void;
  erase(): void;
}

/** One line on standard error that rewrites itself, if a person can see it. */
export function progressLine({ stderr, env }: Stdio): ProgressLine {
  if (!stderr.isTTY || env.TERM === 'dumb') return { show: () => {}, erase: () => {} };
  const erase = (): void => {
    stderr.write(ERASE_LINE);
    process.off('exit', erase);
  };
  // Ctrl-C leaves by `exit`.
  process.on('exit', erase);
  // With wrapping off, a line too long for the window is cut short, and can still be erased.
  return { show: (text) => void stderr.write(`${ERASE_LINE}\u001B[?7l${text}\u001B[?7h`), erase };
}

/** Shows a bar for as long as `work` reports how far it is, from 0 to 1. */
export function withProgressBar<T>(
  stdio: Stdio,
  label: string,
  work: (onProgress: (fraction: number) => void) => T,
): T {
  const line = progressLine(stdio);
  try {
    return work((fraction) => line.show(`${bar(fraction)} ${label}`));
  } finally {
    line.erase();
  }
}

/** `fraction` is from 0 to 1. */
export function bar(fraction: number): string {
  return '█'.repeat(Math.floor(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
}
