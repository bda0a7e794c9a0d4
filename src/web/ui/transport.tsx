import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { prefersStillness } from '../shell/settings.ts';
import { IconButton } from './button.tsx';
import { useShortcuts } from './input.ts';

interface TransportProps {
  /** How many steps have been shown. */
  readonly position: number;
  readonly length: number;
  readonly stepMs: number;
  readonly words: Readonly<Record<'first' | 'previous' | 'run' | 'pause' | 'next' | 'last' | 'turn', string>>;
  /** From `useRolling`. */
  readonly isRolling: Signal<boolean>;
  readonly onSeek: (position: number) => void;
}

/** Whether a replay moves on by itself. It starts so, unless the player has asked for less motion. */
export function useRolling(startsPaused = false): Signal<boolean> {
  return useSignal(!startsPaused && !prefersStillness.value);
}

/** A replay's controls and keys. */
export function Transport({ position, length, stepMs, words, isRolling, onSeek }: TransportProps): JSX.Element {
  const isRunning = isRolling.value && position < length;
  const stopAt = (next: number): void => {
    isRolling.value = false;
    if (next >= 0 && next <= length) onSeek(next);
  };
  const toggle = (): void => {
    if (position === length) onSeek(0);
    isRolling.value = !isRunning;
  };
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => onSeek(position + 1), stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, position]);
  useShortcuts({ p: toggle, ',': () => stopAt(position - 1), '.': () => stopAt(position + 1) });
  return (
    <div class="transport">
      <IconButton icon="first" label={words.first} onClick={() => stopAt(0)} />
      <IconButton icon="back" label={words.previous} onClick={() => stopAt(position - 1)} />
      <IconButton
        tone="sun"
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? words.pause : words.run}
        onClick={toggle}
      />
      <IconButton icon="forward" label={words.next} onClick={() => stopAt(position + 1)} />
      <IconButton icon="last" label={words.last} onClick={() => stopAt(length)} />
      <input
        type="range"
        aria-label={words.turn}
        min={0}
        max={length}
        value={position}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
