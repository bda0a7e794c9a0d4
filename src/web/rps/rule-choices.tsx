import type { JSX } from 'preact';
import { GESTURES_OF, MODES, type Mode } from '../../rps/gestures.ts';
import { isBestOf, LONGEST_BEST_OF } from '../../rps/match.ts';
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
        options={MODES.map((value) => ({ value, label: <ModeCard mode={value} /> }))}
        value={mode}
        onChange={onChange}
      />
    </div>
  );
}

/** Sets `bestOf` in choices.ts. Where a match `mustEnd` there is no free play, and the usual length stands for it. */
export function LengthChoice({ mustEnd = false }: { readonly mustEnd?: boolean }): JSX.Element {
  const words = duelWords.value.setup;
  const bestOf = chosen.bestOf.value;
  const free = { value: 'free', label: rpsWords.value.length(null) } as const;
  return (
    <div class="stack duel-lengths">
      <Choices
        label={words.length}
        options={[
          ...chosen.USUAL_LENGTHS.map((value) => ({ value, label: value })),
          { value: 'other', label: words.otherLength },
          ...(mustEnd ? [] : [free]),
        ]}
        value={mustEnd && bestOf === null ? chosen.USUAL_LENGTH : chosen.length.value}
        onChange={chosen.setterOf(chosen.length)}
      />
      {chosen.length.value === 'other' && (
        <TextField
          label={words.bestOf}
          inputMode="numeric"
          value={chosen.otherLength.value}
          onInput={chosen.setterOf(chosen.otherLength)}
          problem={bestOf !== null && !isBestOf(bestOf) ? words.badBestOf(LONGEST_BEST_OF) : undefined}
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
