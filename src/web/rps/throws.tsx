import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GESTURES_OF, type Gesture, type Mode } from '../../rps/gestures.ts';
import { Button } from '../ui/button.tsx';
import { oncePerDoubleClick, useShortcuts } from '../ui/input.ts';
import { Hand } from './hand.tsx';
import { duelWords, rpsWords } from './words.ts';

interface ThrowsProps {
  readonly mode: Mode;
  /** The buttons look idle, but still tell of a press. */
  readonly isClosed: boolean;
  /** A throw that waits for the other side's. */
  readonly held?: Gesture | undefined;
  readonly onThrow: (gesture: Gesture) => void;
}

export function Throws({ mode, isClosed, held, onThrow }: ThrowsProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const gestures = GESTURES_OF[mode];
  useShortcuts(Object.fromEntries(gestures.map((gesture, index) => [index + 1, () => onThrow(gesture)])));
  useLayoutEffect(() => {
    // The button that began the match is gone, so the keyboard goes on from here.
    group.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <fieldset ref={group} class="duel-throws" tabIndex={-1} aria-label={duelWords.value.yourThrow}>
      {gestures.map((gesture, index) => (
        <Button
          key={gesture}
          aria-keyshortcuts={String(index + 1)}
          aria-disabled={isClosed}
          aria-pressed={gesture === held || undefined}
          onClick={oncePerDoubleClick(() => onThrow(gesture))}
        >
          <span class="duel-key" aria-hidden="true">
            <kbd>{index + 1}</kbd>
          </span>
          <Hand gesture={gesture} />
          {rpsWords.value.gestures[gesture]}
        </Button>
      ))}
    </fieldset>
  );
}
