import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshSeed } from '../../../core/ids.ts';
import { GESTURES_OF, type Gesture, type Outcome, outcome } from '../../../rps/gestures.ts';
import { Hand } from '../../rps/hand.tsx';
import { explainRound } from '../../rps/words.ts';
import { Button } from '../../ui/button.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { gameWords } from '../../words.ts';
import { benchWords } from '../../workshop-words.ts';
import type { Bench } from '../bench/bench.ts';
import type { Round } from '../worker/messages.ts';
import { mode } from './mode.ts';
import { Rounds } from './rounds.tsx';

const newMatch = (): { seed: string; rounds: readonly Round[] } => ({ seed: freshSeed(), rounds: [] });

/** The student against their bot, as it is in the editor at each throw. Nothing is recorded. */
export function ByHand({ bench }: { readonly bench: Bench }): JSX.Element {
  const [match, setMatch] = useState(newMatch);
  const { rounds } = match;
  const words = benchWords.value;
  const { gestures, outcomes } = gameWords.value.rps;

  const play = (gesture: Gesture): Promise<void> =>
    bench.try(async (bot, run) => {
      const { answer, printed } = await run((jobs) => jobs.answer({ bot, mode: mode.value, ...match }));
      bench.printed.value = printed;
      const thrown = answer.ok ? answer.value : answer.error;
      if (typeof thrown !== 'string') return bench.report(thrown, () => benchWords.value.hand.at(rounds.length + 1));
      setMatch((now) => (now === match ? { ...match, rounds: [...rounds, { bot: thrown, opponent: gesture }] } : now));
    });
  const count = (yours: Outcome): number =>
    rounds.filter(({ bot, opponent }) => outcome(opponent, bot) === yours).length;
  const explain = ({ bot, opponent }: Round): string => {
    const result = outcome(opponent, bot);
    return `${explainRound({ player: opponent, computer: bot, result })}. ${outcomes[result]}`;
  };
  const last = rounds.at(-1);

  return (
    <>
      <div class="by-hand">
        {GESTURES_OF[mode.value].map((gesture) => (
          <Button key={gesture} onClick={oncePerDoubleClick(() => play(gesture))}>
            <Hand gesture={gesture} />
            {gestures[gesture]}
          </Button>
        ))}
      </div>
      <div aria-live="polite">
        <p>{last ? explain(last) : words.hand.help}</p>
        {last && <strong>{words.hand.score(count('win'), count('lose'), count('draw'))}</strong>}
      </div>
      {last && <Rounds rounds={rounds} opponent={words.rounds.you} />}
      <Button icon="restart" aria-disabled={!last} onClick={() => setMatch(newMatch)}>
        {words.hand.restart}
      </Button>
    </>
  );
}
