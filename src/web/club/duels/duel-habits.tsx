import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rivalry } from '../../../app/club/duels.ts';
import { habitsIn, type TimesThrown, timesThrownIn } from '../../../app/club/habits.ts';
import type { Person } from '../../../app/club/people.ts';
import type { Mode } from '../../../rps/gestures.ts';
import { PlantArt } from '../../art/plants.tsx';
import { Habits } from '../../rps/habits.tsx';
import { Hand } from '../../rps/hand.tsx';
import { rpsWords } from '../../words.ts';
import { person } from '../membership.ts';
import { clubDuelWords, clubWords } from '../words.ts';
import { RivalArt } from './rival-art.tsx';

interface HabitsProps {
  readonly rivalry: Rivalry | undefined;
  readonly mode: Mode;
  readonly rival: Person;
}

export function DuelHabits({ rivalry, mode, rival }: HabitsProps): JSX.Element {
  const habits = useMemo(() => rivalry && habitsIn(rivalry, mode), [rivalry]);
  const name = person.value?.name;
  return (
    <>
      {rivalry && <Thrown counts={timesThrownIn(rivalry, mode)} names={{ yours: name, theirs: rival.name }} />}
      <Habits reading={habits?.yours} art={<PlantArt type="sunflower" />} rival={rival.name} />
      {habits?.theirs.kind !== 'too-little' && (
        <Habits reading={habits?.theirs} art={<RivalArt rival={rival} />} who={rival.name} rival={name} />
      )}
    </>
  );
}

const SIDES = ['yours', 'theirs'] as const;

interface ThrownProps {
  readonly counts: readonly TimesThrown[];
  readonly names: Readonly<Record<(typeof SIDES)[number], string | undefined>>;
}

function Thrown({ counts, names }: ThrownProps): JSX.Element {
  return (
    <table class="club-thrown">
      <thead>
        <tr>
          <th scope="col" class="soft">
            {clubDuelWords.value.timesThrown}
          </th>
          {counts.map(({ gesture }) => (
            <th key={gesture} scope="col">
              <Hand gesture={gesture} />
              <span class="visually-hidden">{rpsWords.value.gestures[gesture]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">
              <bdi>{names[side]}</bdi>
            </th>
            {counts.map((times) => (
              <td key={times.gesture}>{clubWords.value.number(times[side])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
