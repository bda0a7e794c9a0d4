import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, ClubClient } from '../../../app/club/client.ts';
import type { Challenge, Duel } from '../../../app/club/duels.ts';
import { isClubId } from '../../../app/club/fields.ts';
import { fail } from '../../../core/result.ts';
import { playerName } from '../../shell/settings.ts';
import { shellWords } from '../../shell/words.ts';
import { Button } from '../../ui/button.tsx';
import { ProblemNote, TextField } from '../../ui/field.tsx';
import { useAction, useAnswer } from '../asking.ts';
import { enter, person } from '../membership.ts';
import { Door } from '../people/door.tsx';
import { NoAnswer, NoWay } from '../trouble.tsx';
import { clubDuelWords, clubTerms, describeClubProblem } from '../words.ts';
import { DuelView } from './duel-view.tsx';
import { describeRules } from './words.ts';

async function ownDuelOrChallenge(club: ClubClient, id: string): Answer<Duel | Challenge> {
  if (!isClubId(id)) return fail({ code: 'no-such-duel' });
  const own = club.key ? await club.duel({ id }) : undefined;
  return own && (own.ok || own.error.code !== 'not-your-duel') ? own : club.challenge({ id });
}

export function DuelScreen({ id }: { readonly id: string }): JSX.Element {
  const [taken, setTaken] = useState<Duel>();
  const { value: found, problem } = useAnswer((club) => ownDuelOrChallenge(club, id), []);
  const shown = taken ?? found;
  if (!shown) return <NoAnswer problem={problem} />;
  if ('id' in shown) return <DuelView opened={shown} />;
  return shown.isOpen ? (
    <Offer id={id} challenge={shown} onTaken={setTaken} />
  ) : (
    <NoWay cause={clubDuelWords.value.closed} />
  );
}

interface OfferProps {
  readonly id: string;
  readonly challenge: Challenge;
  readonly onTaken: (duel: Duel | undefined) => void;
}

function Offer({ id, challenge, onTaken }: OfferProps): JSX.Element {
  const [name, setName] = useState(playerName.value);
  const { run, isBusy, problem } = useAction();
  const known = person.value;
  const words = clubDuelWords.value;
  const sit = async (): Promise<void> => onTaken(await run(() => enter((club) => club.takeSeat({ id, name }))));
  const cause = problem && describeClubProblem(problem);
  return (
    <Door title={words.challenges(challenge.host)} onSubmit={sit}>
      <p>
        <strong>{describeRules(challenge)}</strong>
        <br />
        {clubTerms.value.duel.clocks[challenge.pace]}
      </p>
      {!known && <TextField label={shellWords.value.yourName} value={name} onInput={setName} problem={cause} />}
      {known && cause && <ProblemNote>{cause}</ProblemNote>}
      <Button type="submit" tone="primary" icon="play" large aria-disabled={isBusy}>
        {known ? words.acceptAs(known.name) : words.accept}
      </Button>
    </Door>
  );
}
