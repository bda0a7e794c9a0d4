import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { admitName } from '../../app/players.ts';
import { orElse } from '../../app/store.ts';
import type { NameProblem } from '../../core/names.ts';
import { ok } from '../../core/result.ts';
import { DEFAULT_MODE, type Mode } from '../../rps/gestures.ts';
import { OPPONENT_NAMES, type OpponentName } from '../../rps/opponents/opponent.ts';
import { ClubSlot } from '../club/slot.tsx';
import { playAs, player } from '../shell/player.ts';
import { href, useTitle } from '../shell/router.ts';
import { playerName, setterOf } from '../shell/settings.ts';
import { shellWords } from '../shell/words.ts';
import { keeping } from '../store/open.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Choices, TextField } from '../ui/field.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { describeProblem, duelWords, rpsWords } from '../words.ts';
import * as chosen from './choices.ts';
import { lastSetup, startMatch } from './open-match.ts';
import { Portrait } from './portraits.tsx';
import { LengthChoice, ModeChoice } from './rule-choices.tsx';
import { UnfinishedMatches } from './unfinished.tsx';
import './setup.css';

export function Setup(): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const settings = useLoaded(() => orElse(keeping, {}, (store) => store.getSettings()), []);
  const [chosenMode, setMode] = useState(lastSetup()?.mode);
  const [typedName, setTypedName] = useState('');
  const [nameProblem, setNameProblem] = useState<NameProblem>();
  const [isStarting, setStarting] = useState(false);
  useLayoutEffect(() => setTypedName(playerName.value), [player.value]);

  const words = duelWords.value;
  const rps = rpsWords.value;
  const mode = chosenMode ?? settings?.mode ?? DEFAULT_MODE;
  const bestOf = chosen.bestOf.value;

  useTitle(words.newMatch);

  const chooseMode = (next: Mode): void => {
    setMode(next);
    void orElse(keeping, undefined, (store) => store.putSettings({ mode: next }));
  };
  const start = async (): Promise<void> => {
    const name = typedName.trim() === '' ? ok(null) : await admitName(keeping, typedName);
    setNameProblem(name.ok ? undefined : name.error);
    if (!name.ok || chosen.isLengthBad.value) return form.current?.scrollIntoView({ block: 'end' });
    if (isStarting) return;
    setStarting(true);
    await playAs(name.value);
    chooseMode(mode);
    await startMatch({ mode, bestOf, opponent: chosen.opponent.value });
  };

  return (
    <div class="page duel-setup">
      <div class="duel-setup-title">
        <h1>{rps.title}</h1>
        <p>{words.setup.pitch}</p>
      </div>
      <form ref={form} class="panel duel-form" onSubmit={start}>
        <div class="duel-opponents">
          <Choices
            label={words.match.askOpponent}
            options={OPPONENT_NAMES}
            labelOf={(value) => <OpponentCard opponent={value} />}
            value={chosen.opponent.value}
            onChange={setterOf(chosen.opponent)}
          />
        </div>
        <ModeChoice mode={mode} onChange={chooseMode} />
        <LengthChoice />
        <TextField
          label={shellWords.value.yourName}
          placeholder={shellWords.value.guest}
          value={typedName}
          onInput={setTypedName}
          problem={nameProblem && describeProblem(nameProblem)}
        />
        <Button type="submit" tone="primary" icon="play" large class="duel-start">
          {words.setup.play}
        </Button>
      </form>
      <LinkButton icon="player" class="duel-friend" href={href('two')}>
        {`${rps.friend.name}: ${rps.friend.about}`}
      </LinkButton>
      <ClubSlot>{({ DuelLink }) => <DuelLink />}</ClubSlot>
      <UnfinishedMatches />
    </div>
  );
}

function OpponentCard({ opponent }: { readonly opponent: OpponentName }): JSX.Element {
  const { name, about } = rpsWords.value.opponents[opponent];
  return (
    <>
      <span class={`duel-backdrop duel-backdrop-${opponent}`}>
        <Portrait opponent={opponent} />
      </span>
      <span class="duel-opponent-words">
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </>
  );
}
