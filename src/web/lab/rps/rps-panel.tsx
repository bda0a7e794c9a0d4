import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GESTURES_OF, MODES, type Mode } from '../../../rps/gestures.ts';
import { Choices } from '../../ui/field.tsx';
import { benchWords } from '../../workshop-words.ts';
import { RunButton } from '../bench/run-button.tsx';
import { ByHand } from './by-hand.tsx';
import type { Climb } from './climb.ts';
import { Ladder } from './ladder.tsx';
import { mode } from './mode.ts';
import { Steps } from './steps.tsx';
import './rps-panel.css';

const PANELS = ['ladder', 'steps', 'hand'] as const;

export function RpsPanel({ climb }: { readonly climb: Climb }): JSX.Element {
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('ladder');
  const words = benchWords.value;
  const { bench } = climb;
  const climbing = climb.playing.value !== undefined;
  // The keys can start a climb from anywhere, and it should be seen.
  if (climbing && panel !== 'ladder') setPanel('ladder');
  const changeMode = (chosen: Mode): void => {
    mode.value = chosen;
    climb.clear();
  };
  return (
    <>
      <div class="row">
        <RunButton bench={bench} label={words.ladder.climb} onRun={() => climb.run()} />
        <select
          class="input bench-mode"
          aria-label={words.mode}
          value={mode.value}
          disabled={climbing}
          onChange={({ currentTarget }) => changeMode(MODES[currentTarget.selectedIndex] ?? mode.value)}
        >
          {MODES.map((each) => (
            <option key={each} value={each}>
              {words.gestureCount(GESTURES_OF[each].length)}
            </option>
          ))}
        </select>
      </div>
      <Choices
        label={words.panel}
        options={PANELS}
        labelOf={(value) => words.panels[value]}
        value={panel}
        onChange={setPanel}
      />
      <div class="stack bench-scroll">
        {panel === 'ladder' && <Ladder climb={climb} />}
        {panel === 'steps' && <Steps climb={climb} />}
        {panel === 'hand' && <ByHand key={mode.value} bench={bench} />}
      </div>
    </>
  );
}
