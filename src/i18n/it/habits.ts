import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { Habit } from '../../rps/habits.ts';
import type { habits as english } from '../en/habits.ts';

type Names = Readonly<Record<Gesture, string>>;

const RESULTS = { win: 'una vittoria', draw: 'un pareggio', lose: 'una sconfitta' };

function when(cue: Cue, names: Names): string {
  switch (cue.kind) {
    case 'any':
      return 'Hai';
    case 'result':
      return `Dopo ${RESULTS[cue.result]} hai`;
    case 'own-gesture':
      return `Dopo aver giocato ${names[cue.gesture]} hai`;
    case 'computer-gesture':
      return `Dopo che il computer ha giocato ${names[cue.gesture]} hai`;
  }
}

const MOVES = {
  repeat: 'ripetuto il tuo gesto',
  switch: 'cambiato gesto',
  'beat-own': 'scelto ciò che batte il tuo ultimo gesto',
  'lose-to-own': 'scelto ciò che perde contro il tuo ultimo gesto',
  copy: "copiato l'ultimo gesto del computer",
  'beat-computer': "scelto ciò che batte l'ultimo gesto del computer",
  'lose-to-computer': "scelto ciò che perde contro l'ultimo gesto del computer",
  'win-stay-lose-shift': 'tenuto il gesto vincente o cambiato quello perdente',
};

function what(response: Response, names: Names): string {
  switch (response.kind) {
    case 'throw':
      return `giocato ${names[response.gesture]}`;
    case 'avoid':
      return `evitato ${names[response.gesture]}`;
    case 'cycle':
      return `seguito il ciclo ${response.order.map((gesture) => names[gesture]).join(' → ')}`;
    case 'echo':
      return `rigiocato il gesto di ${response.roundsBack} mani prima`;
    default:
      return MOVES[response.kind];
  }
}

function sentence({ cue, response, times, outOf, byChance }: Habit, names: Names): string {
  return `${when(cue, names)} ${what(response, names)} ${times} volte su ${outOf} (giocando a caso: ${byChance}).`;
}

export const habits: typeof english = {
  title: 'Come ti ha letto',
  reading(reading, gestureNames) {
    switch (reading.kind) {
      case 'too-little':
        return [`Troppo presto per dirlo: servono ${reading.roundsNeeded} mani e ne hai giocate ${reading.rounds}.`];
      case 'no-habits':
        return [`Nessuna abitudine in ${reading.rounds} mani: le tue mosse non si distinguono dal caso.`];
      case 'habits':
        return reading.habits.map((habit) => sentence(habit, gestureNames));
    }
  },
};
