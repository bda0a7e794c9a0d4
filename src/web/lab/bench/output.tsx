import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { benchWords } from '../../workshop-words.ts';
import type { Printed } from '../worker/messages.ts';
import type { Bench } from './bench.ts';
import { describeFault, lineOf } from './trouble.ts';

/** Of a flood, so many moves at the start and as many at the end. */
const MOVES_SHOWN = 100;

/** The last error, and what the bot printed. */
export function Output({ bench, onLine }: { readonly bench: Bench; onLine(line: number): void }): JSX.Element {
  const [trouble, printed] = [bench.trouble.value, bench.printed.value];
  const text = useMemo(() => transcriptOf(printed), [printed]);
  const log = useRef<HTMLPreElement>(null);
  // What it printed last is what led to the error.
  useLayoutEffect(() => log.current?.scrollTo(0, trouble ? log.current.scrollHeight : 0), [text, trouble]);
  const words = benchWords.value;
  const line = trouble && lineOf(trouble);
  return (
    <section class="bench-output" aria-label={words.output}>
      {trouble && (
        <div class="row bench-trouble">
          <ProblemNote>
            {line && <span class="visually-hidden">{words.line(line)}: </span>}
            {describeFault(trouble)} <small class="soft">{trouble.where?.()}</small>
          </ProblemNote>
          {line && <Button onClick={() => onLine(line)}>{words.line(line)}</Button>}
        </div>
      )}
      {text ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it
        <pre ref={log} tabIndex={0}>
          {text}
        </pre>
      ) : (
        !trouble && <p class="soft">{words.nothingPrinted}</p>
      )}
    </section>
  );
}

function transcriptOf(printed: readonly Printed[]): string {
  const entries = [...Map.groupBy(printed, ({ move }) => move)].map(([move, prints]) => {
    const lines = prints
      .map(({ text }) => text)
      .join('')
      .trimEnd();
    return `${String(move + 1).padStart(4)}  ${lines.replaceAll('\n', '\n      ')}`;
  });
  if (entries.length > 2 * MOVES_SHOWN) entries.splice(MOVES_SHOWN, entries.length - 2 * MOVES_SHOWN, '   …');
  return entries.join('\n');
}
