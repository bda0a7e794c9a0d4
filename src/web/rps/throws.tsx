import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GESTURES_OF, type Gesture, type Mode } from '../../rps/gestures.ts';
import { Button } from '../ui/button.tsx';
import { oncePerDoubleClick, useShortcuts } from '../ui/input.ts';
import { duelWords, rpsWords } from '../words.ts';
import { Hand } from './hand.tsx';

interface ThrowsProps {
  readonly mode: Mode;
  /** The buttons look idle, but still tell of a press. */
  readonly isClosed: boolean;
  /** A throw that waits for the other side's. */
  readonly held?: Gesture | undefined;
  /** The buttons' order, unless it is the usual one. */
  readonly order?: readonly Gesture[];
  /** A key for each gesture, in the usual order. */
  readonly keys?: string;
  readonly label?: string;
  readonly onThrow: (gesture: Gesture) => void;
}

export function Throws({ mode, isClosed, held, order, keys = '12345', label, onThrow }: ThrowsProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const gestures = GESTURES_OF[mode];
  const keyOf = (gesture: Gesture): string => keys.charAt(gestures.indexOf(gesture));
  useShortcuts(Object.fromEntries(gestures.map((gesture) => [keyOf(gesture), () => onThrow(gesture)])));
  useLayoutEffect(() => {
    // The button that began the match is gone, so the keyboard goes on from here.
    group.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <fieldset ref={group} class="duel-throws" tabIndex={-1} aria-label={label ?? duelWords.value.yourThrow}>
      {(order ?? gestures).map((gesture) => (
        <Button
          key={gesture}
          aria-keyshortcuts={keyOf(gesture)}
          aria-disabled={isClosed}
          aria-pressed={gesture === held || undefined}
          onClick={oncePerDoubleClick(() => onThrow(gesture))}
        >
          <span class="duel-key" aria-hidden="true">
            <kbd>{keyOf(gesture)}</kbd>
          </span>
          <Hand gesture={gesture} />
          {rpsWords.value.gestures[gesture]}
        </Button>
      ))}
    </fieldset>
  );
}
