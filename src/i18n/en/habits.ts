import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { Habit, Reading } from '../../rps/habits.ts';

type Names = Readonly<Record<Gesture, string>>;

/** Whose habits they are, unless yours, and against whom, unless the computer. */
export interface Sides {
  readonly who?: string | undefined;
  readonly rival?: string | undefined;
}

const RESULTS = { win: 'a win', draw: 'a draw', lose: 'a loss' };

function when(cue: Cue, names: Names, { who, rival = 'the computer' }: Sides): string {
  const you = who ?? 'you';
  switch (cue.kind) {
    case 'any':
      return who ?? 'You';
    case 'result':
      return `After ${RESULTS[cue.result]} ${you}`;
    case 'own-gesture':
      return `After throwing ${names[cue.gesture]} ${you}`;
    case 'computer-gesture':
      return `After ${rival}'s ${names[cue.gesture]} ${you}`;
  }
}

const moves = (your: string, rival: string) => ({
  repeat: `repeated ${your} gesture`,
  switch: `changed ${your} gesture`,
  'beat-own': `switched to what beats ${your} own last gesture`,
  'lose-to-own': `switched to what loses to ${your} own last gesture`,
  copy: `copied ${rival}'s last gesture`,
  'beat-computer': `threw what beats ${rival}'s last gesture`,
  'lose-to-computer': `threw what loses to ${rival}'s last gesture`,
  'win-stay-lose-shift': 'kept a winning gesture or dropped a losing one',
});

function what(response: Response, names: Names, { who, rival = 'the computer' }: Sides): string {
  switch (response.kind) {
    case 'throw':
      return `threw ${names[response.gesture]}`;
    case 'avoid':
      return `avoided ${names[response.gesture]}`;
    case 'cycle':
      return `followed the cycle ${response.order.map((gesture) => names[gesture]).join(' → ')}`;
    case 'echo':
      return `threw the same as ${response.roundsBack} rounds before`;
    default:
      return moves(who ? 'their' : 'your', rival)[response.kind];
  }
}

function sentence({ cue, response, times, outOf, byChance }: Habit, names: Names, sides: Sides): string {
  return `${when(cue, names, sides)} ${what(response, names, sides)} ${times} times in ${outOf} (by chance: ${byChance}).`;
}

export const habits = {
  title: 'How it read you',
  reading(reading: Reading, gestureNames: Names, sides: Sides = {}): string[] {
    const { who } = sides;
    switch (reading.kind) {
      case 'too-little':
        return [
          `Too little to go on: it takes ${reading.roundsNeeded} rounds, and ${who ? `${who} has` : 'you have'} played ${reading.rounds}.`,
        ];
      case 'no-habits':
        return [
          `No habits found in ${reading.rounds} rounds: nothing in ${who ? `${who}'s` : 'your'} throws stands out from chance.`,
        ];
      case 'habits':
        return reading.habits.map((habit) => sentence(habit, gestureNames, sides));
    }
  },
};
