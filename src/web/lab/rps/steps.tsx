import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { signed } from '../../../i18n/format.ts';
import { type Gesture, score } from '../../../rps/gestures.ts';
import { RUNG_NAMES } from '../../../rps/ladder/names.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { benchWords, rungWords } from '../../workshop-words.ts';
import type { Round } from '../worker/messages.ts';
import { type Climb, leadAfter, type RungResult } from './climb.ts';
import { Rounds } from './rounds.tsx';

/** How much of `mine` and `theirs` is spelled out. */
const THROWS_SPELLED = 3;

export function Steps({ climb }: { readonly climb: Climb }): JSX.Element {
  const words = benchWords.value.steps;
  const results = climb.results.value;
  const played = RUNG_NAMES.filter((rung) => results[rung]?.rounds.length);
  const rung = played.find((each) => each === climb.chosen.value) ?? played[0];
  const result = rung && results[rung];
  if (!rung || !result) return <p>{words.nothing}</p>;
  return (
    <>
      <label class="row steps-against">
        {words.against}
        <select
          class="input grow"
          value={rung}
          onChange={({ currentTarget }) => climb.choose(played[currentTarget.selectedIndex])}
        >
          {played.map((each) => (
            <option key={each} value={each}>
              {rungWords.value[each].name}
            </option>
          ))}
        </select>
      </label>
      <Match key={result} result={result} opponent={rungWords.value[rung].name} />
    </>
  );
}

function Match({ result, opponent }: { readonly result: RungResult; readonly opponent: string }): JSX.Element {
  const { rounds, printed } = result;
  // A match that ended in an error opens on what led to it.
  const [at, setAt] = useState(result.score ? 1 : rounds.length);
  const goTo = (wanted: number): void => setAt(Math.min(Math.max(wanted, 1), rounds.length));
  const words = benchWords.value.steps;
  const soFar = rounds.slice(0, at);
  const nextLoss = 1 + rounds.findIndex((round, index) => index >= at && score(round.bot, round.opponent) < 0);
  const said = printed.flatMap(({ move, text }) => (move === at - 1 ? text : [])).join('');
  const position = `${words.position(at, rounds.length)}. ${words.lead(signed(leadAfter(soFar)))}`;
  return (
    <>
      <div class="steps-timeline">
        <LeadChart rounds={rounds} at={at} />
        <input
          type="range"
          aria-label={words.throw}
          aria-valuetext={position}
          min={1}
          max={rounds.length}
          value={at}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row steps-buttons">
        <IconButton icon="first" label={words.first} onClick={() => goTo(1)} />
        <IconButton icon="back" label={words.previous} onClick={() => goTo(at - 1)} />
        <IconButton icon="forward" tone="sun" label={words.next} onClick={() => goTo(at + 1)} />
        <IconButton icon="last" label={words.last} onClick={() => goTo(rounds.length)} />
        <Button class="grow" aria-disabled={!nextLoss} onClick={() => nextLoss && goTo(nextLoss)}>
          {words.nextLoss}
        </Button>
      </div>
      <p aria-live="polite">{position}</p>
      <Rounds rounds={soFar} opponent={opponent} />
      <pre>{callOf(soFar)}</pre>
      {said && (
        <pre>
          <span class="soft">{words.printed}</span> {said}
        </pre>
      )}
    </>
  );
}

/** The call that gave the last of these rounds. */
function callOf(rounds: readonly Round[]): string {
  const list = (throws: readonly Gesture[]): string => {
    const spelled = throws.slice(-THROWS_SPELLED).map((gesture) => `"${gesture}"`);
    return `[${[...(throws.length > THROWS_SPELLED ? ['…'] : []), ...spelled].join(', ')}]`;
  };
  const before = rounds.slice(0, -1);
  return [
    `mine   = ${list(before.map(({ bot }) => bot))}`,
    `theirs = ${list(before.map(({ opponent }) => opponent))}`,
    `play(mine, theirs) → "${rounds.at(-1)?.bot}"`,
  ].join('\n');
}

/** On a smaller scale a level match would fill the chart. */
const LEAST_LEAD_DRAWN = 30;

function LeadChart({ rounds, at }: { readonly rounds: readonly Round[]; readonly at: number }): JSX.Element {
  const { points, top, height } = useMemo(() => {
    const leads = [0];
    for (const { bot, opponent } of rounds) leads.push((leads.at(-1) ?? 0) + score(bot, opponent));
    const [best, worst] = [Math.max(LEAST_LEAD_DRAWN, ...leads), Math.min(-LEAST_LEAD_DRAWN, ...leads)];
    return { points: leads.map((lead, index) => `${index},${-lead}`).join(' '), top: -best, height: best - worst };
  }, [rounds]);
  return (
    <svg viewBox={`0 ${top} ${rounds.length} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 0H${rounds.length}M${at} ${top}v${height}`} />
      <polyline points={points} />
    </svg>
  );
}
