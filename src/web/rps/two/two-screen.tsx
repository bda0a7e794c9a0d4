import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { areAlike, TwoPlayers } from '../../../app/two-players.ts';
import { parseNewName } from '../../../core/names.ts';
import { SEATS, type Seat } from '../../../rps/contest.ts';
import { DEFAULT_MODE } from '../../../rps/gestures.ts';
import { href, navigate, type Route, useTitle } from '../../shell/router.ts';
import { playerName } from '../../shell/settings.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { describeProblem, duelWords, twoWords } from '../../words.ts';
import * as chosen from '../choices.ts';
import { LengthChoice, ModeChoice } from '../rule-choices.tsx';
import { keepMatch, openMatch } from './table.ts';
import { TwoView } from './two-view.tsx';
import './two.css';

const PLAYING = href('two', 'play');

/** `two` sets up a match between two people at this device, and `two/play` plays it. */
export function TwoScreen({ path: [step] }: Route): JSX.Element {
  const players = step === 'play' ? openMatch() : undefined;
  return players ? <TwoView players={players} /> : <TwoSetup />;
}

function TwoSetup(): JSX.Element {
  const last = openMatch();
  const [typed, setTyped] = useState(last?.setup.names ?? [playerName.value, '']);
  const [mode, setMode] = useState(last?.setup.mode ?? DEFAULT_MODE);
  const [isChecked, setChecked] = useState(false);
  const words = twoWords.value;
  useTitle(words.page.title);

  const nameAt = (seat: Seat) => parseNewName(typed[seat].trim() || words.usualNames[seat]);
  const problemAt = (seat: Seat): string | undefined => {
    const [name, first] = [nameAt(seat), nameAt(0)];
    if (!name.ok) return describeProblem(name.error);
    return seat === 1 && first.ok && areAlike([first.value, name.value]) ? words.sameNames : undefined;
  };
  const start = (): void => {
    setChecked(true);
    const [first, second, bestOf] = [nameAt(0), nameAt(1), chosen.bestOf.value];
    if (!first.ok || !second.ok || problemAt(1) || chosen.isLengthBad.value) return;
    keepMatch(new TwoPlayers({ names: [first.value, second.value], mode, bestOf }));
    navigate(PLAYING);
  };

  return (
    <div class="page duel-setup">
      <div class="duel-setup-title">
        <h1>{words.page.title}</h1>
        <p>{words.page.pitch}</p>
      </div>
      <form class="panel duel-form" onSubmit={start}>
        {SEATS.map((seat) => (
          <TextField
            key={seat}
            label={words.page.names[seat]}
            placeholder={words.usualNames[seat]}
            value={typed[seat]}
            onInput={(name) => setTyped(seat === 0 ? [name, typed[1]] : [typed[0], name])}
            problem={isChecked ? problemAt(seat) : undefined}
          />
        ))}
        <ModeChoice mode={mode} onChange={setMode} />
        <LengthChoice />
        <Button type="submit" tone="primary" icon="play" large class="duel-start two-start">
          {duelWords.value.setup.play}
        </Button>
      </form>
      {last && last.winner === null && last.rounds.length > 0 && (
        <LinkButton icon="forward" href={PLAYING}>
          {`${duelWords.value.setup.resume}: ${duelWords.value.match.versus(...last.setup.names)}`}
        </LinkButton>
      )}
    </div>
  );
}
