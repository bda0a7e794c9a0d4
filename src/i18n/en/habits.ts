import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { Habit, Reading } from '../../rps/habits.ts';

type Names = Readonly<Record<Gesture, string>>;

const RESULTS = { win: 'a win', draw: 'a draw', lose: 'a loss' };

function when(cue: Cue, names: Names): string {
  switch (cue.kind) {
    case 'any':
      return 'You';
    case 'result':
      return `After ${RESULTS[cue.result]} you`;
    case 'own-gesture':
      return `After throwing ${names[cue.gesture]} you`;
    case 'computer-gesture':
      return `After the computer's ${names[cue.gesture]} you`;
  }
}

const MOVES = {
  repeat: 'repeated your gesture',
  switch: 'changed your gesture',
  'beat-own': 'switched to what beats your own last gesture',
  'lose-to-own': 'switched to what loses to your own last gesture',
  copy: "copied the computer's last gesture",
  'beat-computer': "threw what beats the computer's last gesture",
  'lose-to-computer': "threw what loses to the computer's last gesture",
  'win-stay-lose-shift': 'kept a winning gesture or dropped a losing one',
};

function what(response: Response, names: Names): string {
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
      return MOVES[response.kind];
  }
}

function sentence({ cue, response, times, outOf, byChance }: Habit, names: Names): string {
  return `${when(cue, names)} ${what(response, names)} ${times} times in ${outOf} (by chance: ${byChance}).`;
}

export const habits = {
  title: 'How it read you',
  reading(reading: Reading, gestureNames: Names): string[] {
    switch (reading.kind) {
      case 'too-little':
        return [`Too little to go on: it takes ${reading.roundsNeeded} rounds, and you have played ${reading.rounds}.`];
      case 'no-habits':
        return [`No habits found in ${reading.rounds} rounds: nothing in your throws stands out from chance.`];
      case 'habits':
        return reading.habits.map((habit) => sentence(habit, gestureNames));
    }
  },
};
