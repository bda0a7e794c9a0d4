import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { signed } from '../../../i18n/format.ts';
import { passMark } from '../../../rps/ladder/marking.ts';
import { RUNG_NAMES, type RungName } from '../../../rps/ladder/names.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { benchWords, rungWords } from '../../workshop-words.ts';
import { type Climb, MATCHES, type RungResult, THROWS } from './climb.ts';
import { ExampleDialog } from './example.tsx';

const PASS = passMark(THROWS);

export function Ladder({ climb }: { readonly climb: Climb }): JSX.Element {
  const words = benchWords.value;
  const tried = climb.tried.value;
  const playing = climb.playing.value;
  return (
    <>
      {tried !== undefined && (
        <div class="row bench-mark">
          <h2>
            {playing
              ? words.ladder.climbing(rungWords.value[playing.rung].name)
              : words.ladder.mark(climb.beaten.value, RUNG_NAMES.length)}
          </h2>
          {!playing && tried !== climb.bench.draft.source.value && <small class="soft">{words.edited}</small>}
        </div>
      )}
      <ol class="plain-list rungs">
        {RUNG_NAMES.map((rung) => (
          <Rung key={rung} climb={climb} rung={rung} />
        ))}
      </ol>
      <small class="soft">{words.ladder.rule(MATCHES, THROWS, PASS)}</small>
    </>
  );
}

interface RungProps {
  readonly climb: Climb;
  readonly rung: RungName;
}

function Rung({ climb, rung }: RungProps): JSX.Element {
  const result = climb.results.value[rung];
  const playing = climb.playing.value;
  const isOpen = climb.chosen.value === rung && !playing;
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // Only within the panel: on a narrow screen the page would scroll away from the editor.
    const panel = item.current?.closest('.bench-scroll');
    if (isOpen && panel && panel.scrollHeight > panel.clientHeight) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <li ref={item} class={result?.isBeaten ? 'rung rung-beaten' : 'rung'}>
      <button type="button" aria-expanded={isOpen} onClick={() => climb.choose(isOpen ? undefined : rung)}>
        <span class="rung-number">{RUNG_NAMES.indexOf(rung) + 1}</span> <span>{rungWords.value[rung].name}</span>{' '}
        {playing?.rung === rung ? (
          <progress aria-hidden="true" value={playing.match - 1} max={MATCHES} />
        ) : (
          <Score result={result} />
        )}
      </button>
      {isOpen && <Lesson climb={climb} rung={rung} />}
    </li>
  );
}

function Score({ result }: { readonly result: RungResult | undefined }): JSX.Element {
  const words = benchWords.value.ladder;
  const mean = result?.score?.mean ?? 0;
  return (
    <>
      <svg class="rung-bar" viewBox={`${-THROWS} 0 ${2 * THROWS} 10`} preserveAspectRatio="none" aria-hidden="true">
        <rect class={mean < 0 ? 'behind' : ''} x={Math.min(0, mean)} width={Math.abs(mean)} height="10" />
        <path d={`M${PASS} 0v10`} />
      </svg>
      {result && <span class="rung-score">{result.score ? signed(mean) : words.failed}</span>}
      {result?.score && <span class="visually-hidden">, {result.isBeaten ? words.beaten : words.notBeaten}</span>}
      {result?.isBeaten && <Icon name="check" />}
    </>
  );
}

/** Tells more at each asking: what the rung does, then the idea, then the code. */
function Lesson({ climb, rung }: RungProps): JSX.Element {
  const [hasIdea, setHasIdea] = useState(false);
  const [isShowing, setShowing] = useState(false);
  const words = benchWords.value.ladder;
  const { habit, idea } = rungWords.value[rung];
  const result = climb.results.value[rung];
  return (
    <div class="stack rung-lesson">
      <p>{habit}</p>
      {result?.score && !result.isBeaten && result.score.mean >= PASS && <p>{words.uneven}</p>}
      <div aria-live="polite">
        {hasIdea && (
          <p class="rung-idea">
            <Icon name="hint" /> {idea}
          </p>
        )}
      </div>
      <Button icon={hasIdea ? 'eye' : 'hint'} onClick={() => (hasIdea ? setShowing : setHasIdea)(true)}>
        {hasIdea ? words.showExample : words.showIdea}
      </Button>
      {isShowing && (
        <ExampleDialog rung={rung} language={climb.bench.draft.id.value.language} onClose={() => setShowing(false)} />
      )}
    </div>
  );
}
