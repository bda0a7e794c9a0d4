import type { JSX } from 'preact';
import { GESTURES_OF, MODES, type Mode } from '../../rps/gestures.ts';
import { LONGEST_BEST_OF } from '../../rps/match.ts';
import { setterOf } from '../shell/settings.ts';
import { Choices, TextField } from '../ui/field.tsx';
import { duelWords, rpsWords } from '../words.ts';
import * as chosen from './choices.ts';
import { Hand } from './hand.tsx';
import './setup.css';

interface ModeProps {
  readonly mode: Mode;
  readonly onChange: (mode: Mode) => void;
}

export function ModeChoice({ mode, onChange }: ModeProps): JSX.Element {
  return (
    <div class="duel-modes">
      <Choices
        label={duelWords.value.match.askMode}
        options={MODES}
        labelOf={(value) => <ModeCard mode={value} />}
        value={mode}
        onChange={onChange}
      />
    </div>
  );
}

/** Sets `bestOf` in choices.ts. Where a match `mustEnd` there is no free play, and the usual length stands for it. */
export function LengthChoice({ mustEnd = false }: { readonly mustEnd?: boolean }): JSX.Element {
  const words = duelWords.value.setup;

  const labels: Readonly<Record<string, string>> = { other: words.otherLength, free: rpsWords.value.length(null) };
  return (
    <div class="stack duel-lengths">
      <Choices
        label={words.length}
        options={chosen.LENGTHS.filter((length) => !mustEnd || length !== 'free')}
        labelOf={(length) => labels[length] ?? length}
        value={mustEnd && chosen.bestOf.value === null ? chosen.USUAL_LENGTH : chosen.length.value}
        onChange={setterOf(chosen.length)}
      />
      {chosen.length.value === 'other' && (
        <TextField
          label={words.bestOf}
          inputMode="numeric"
          value={chosen.otherLength.value}
          onInput={setterOf(chosen.otherLength)}
          problem={chosen.isLengthBad.value ? words.badBestOf(LONGEST_BEST_OF) : undefined}
        />
      )}
    </div>
  );
}

function ModeCard({ mode }: { readonly mode: Mode }): JSX.Element {
  const { modes, gestures } = rpsWords.value;
  return (
    <>
      <span class="duel-mode-hands">
        {GESTURES_OF[mode].map((gesture) => (
          <Hand key={gesture} gesture={gesture} />
        ))}
      </span>
      {modes[mode]}
      <span class="visually-hidden">: {GESTURES_OF[mode].map((gesture) => gestures[gesture]).join(', ')}</span>
    </>
  );
}
