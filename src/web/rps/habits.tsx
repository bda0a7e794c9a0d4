import type { JSX } from 'preact';
import type { Sides } from '../../i18n/en/habits.ts';
import type { Habit, Reading } from '../../rps/habits.ts';
import { habitWords, rpsWords } from '../words.ts';
import './dialogs.css';

interface HabitsProps extends Sides {
  /** Nothing while it is being worked out. */
  readonly reading: Reading | undefined;
  readonly art: JSX.Element;
}

export function Habits({ reading, art, ...sides }: HabitsProps): JSX.Element {
  const lines = reading ? habitWords.value.reading(reading, rpsWords.value.gestures, sides) : [];
  return (
    <div class="duel-habits">
      {art}
      <ul class="plain-list stack" aria-busy={!reading}>
        {lines.map((line, index) => (
          <li key={line}>
            {line}
            {reading?.kind === 'habits' && <HabitBar habit={reading.habits[index]} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How often a habit was followed, with a notch where chance would be. Its sentence gives the same figures. */
function HabitBar({ habit }: { readonly habit: Habit | undefined }): JSX.Element | null {
  if (!habit) return null;
  const share = (count: number): string => `${(100 * count) / habit.outOf}%`;
  return <span class="duel-habit-bar" style={{ '--times': share(habit.times), '--chance': share(habit.byChance) }} />;
}
