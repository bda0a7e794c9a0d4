import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PACES } from '../../../app/club/duels.ts';
import { newId } from '../../../core/ids.ts';
import { DEFAULT_MODE, MODES } from '../../../rps/gestures.ts';
import { DEFAULT_BEST_OF, isBestOf } from '../../../rps/match.ts';
import * as chosen from '../../rps/choices.ts';
import { LengthChoice, ModeChoice } from '../../rps/rule-choices.tsx';
import { navigate, useTitle } from '../../shell/router.ts';
import { rememberedChoice, setterOf } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Choices, ProblemNote } from '../../ui/field.tsx';
import { duelAddress } from '../addresses.ts';
import { useAction } from '../asking.ts';
import { clubDuelWords, clubTerms, describeClubProblem } from '../words.ts';

const mode = rememberedChoice('duelMode', MODES, DEFAULT_MODE);
const pace = rememberedChoice('duelPace', PACES, 'live');

export function NewDuel(): JSX.Element {
  // The same at a second try, in case the club took the first.
  const [id] = useState(newId);
  const { run, isBusy, problem } = useAction();
  const words = clubDuelWords.value;
  const { paces, clocks } = clubTerms.value.duel;
  useTitle(words.newDuel);
  const make = async (): Promise<void> => {
    const bestOf = chosen.bestOf.value ?? DEFAULT_BEST_OF;
    const made =
      isBestOf(bestOf) && (await run((club) => club.createDuel({ id, mode: mode.value, bestOf, pace: pace.value })));
    if (made) navigate(duelAddress(id), { replace: true });
  };
  const paceCard = (value: (typeof PACES)[number]): JSX.Element => (
    <span>
      {paces[value]} <small>{clocks[value]}</small>
    </span>
  );
  return (
    <div class="page duel-setup club-new-duel">
      <div class="duel-setup-title">
        <h1>{words.newDuel}</h1>
        <p>{words.pitch}</p>
      </div>
      <form class="panel duel-form" onSubmit={make}>
        <ModeChoice mode={mode.value} onChange={setterOf(mode)} />
        <LengthChoice mustEnd />
        <Choices label={words.pace} options={PACES} labelOf={paceCard} value={pace.value} onChange={setterOf(pace)} />
        <Button type="submit" tone="primary" icon="link" large class="duel-start" aria-disabled={isBusy}>
          {words.makeLink}
        </Button>
        {problem && <ProblemNote>{describeClubProblem(problem)}</ProblemNote>}
      </form>
    </div>
  );
}
