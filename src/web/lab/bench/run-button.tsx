import { PYTHON } from 'virtual:lab-files';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { benchWords } from '../../workshop-words.ts';
import type { Bench } from './bench.ts';

interface RunButtonProps {
  readonly bench: Bench;
  readonly label: string;
  readonly onRun: () => void;
}

/** One button starts and stops, so that the keyboard's focus stays on it. */
export function RunButton({ bench, label, onRun }: RunButtonProps): JSX.Element {
  const isOn = bench.trial.value !== undefined;
  return (
    <Button
      class="grow"
      tone={isOn ? 'danger' : 'primary'}
      icon={isOn ? 'pause' : 'play'}
      aria-keyshortcuts={isOn ? undefined : 'Control+Enter'}
      onClick={oncePerDoubleClick(() => (isOn ? bench.stop() : onRun()))}
    >
      {isOn ? benchWords.value.stop : label}
    </Button>
  );
}

/** How far Python is from being ready. JavaScript is too quick to need it. */
export function Readiness({ bench }: Pick<RunButtonProps, 'bench'>): JSX.Element | null {
  const readiness = bench.runner.readiness.value;
  if (readiness.kind === 'idle' || bench.draft.id.value.language !== 'python') return null;
  const words = benchWords.value;
  return (
    <label class="row bench-readiness">
      {readiness.kind === 'fetching' ? words.fetching(Math.round(PYTHON.bytes / 1e6)) : words.starting}
      <progress key={readiness.kind} {...(readiness.kind === 'fetching' && { value: readiness.share })} />
    </label>
  );
}
