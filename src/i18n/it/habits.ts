import type { Gesture } from '../../rps/gestures.ts';
import type { Cue, Response } from '../../rps/habit-patterns.ts';
import type { Habit } from '../../rps/habits.ts';
import type { habits as english, Sides } from '../en/habits.ts';

type Names = Readonly<Record<Gesture, string>>;

const RESULTS = { win: 'una vittoria', draw: 'un pareggio', lose: 'una sconfitta' };

function when(cue: Cue, names: Names, { who, rival = 'il computer' }: Sides): string {
  const has = who ? `${who} ha` : 'hai';
  switch (cue.kind) {
    case 'any':
      return who ? has : 'Hai';
    case 'result':
      return `Dopo ${RESULTS[cue.result]} ${has}`;
    case 'own-gesture':
      return `Dopo aver giocato ${names[cue.gesture]} ${has}`;
    case 'computer-gesture':
      return `Dopo che ${rival} ha giocato ${names[cue.gesture]} ${has}`;
  }
}

const moves = (own: string, ofRival: string) => ({
  repeat: `ripetuto il ${own} gesto`,
  switch: 'cambiato gesto',
  'beat-own': `scelto ciò che batte il ${own} ultimo gesto`,
  'lose-to-own': `scelto ciò che perde contro il ${own} ultimo gesto`,
  copy: `copiato l'ultimo gesto ${ofRival}`,
  'beat-computer': `scelto ciò che batte l'ultimo gesto ${ofRival}`,
  'lose-to-computer': `scelto ciò che perde contro l'ultimo gesto ${ofRival}`,
  'win-stay-lose-shift': 'tenuto il gesto vincente o cambiato quello perdente',
});

function what(response: Response, names: Names, { who, rival }: Sides): string {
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
      return moves(who ? 'proprio' : 'tuo', rival ? `di ${rival}` : 'del computer')[response.kind];
  }
}

function sentence({ cue, response, times, outOf, byChance }: Habit, names: Names, sides: Sides): string {
  return `${when(cue, names, sides)} ${what(response, names, sides)} ${times} volte su ${outOf} (giocando a caso: ${byChance}).`;
}

export const habits: typeof english = {
  title: 'Come ti ha letto',
  reading(reading, gestureNames, sides = {}) {
    const { who } = sides;
    switch (reading.kind) {
      case 'too-little':
        return [
          `Troppo presto per dirlo: servono ${reading.roundsNeeded} mani e ${who ? `${who} ne ha` : 'ne hai'} giocate ${reading.rounds}.`,
        ];
      case 'no-habits':
        return [
          `Nessuna abitudine in ${reading.rounds} mani: ${who ? `le mosse di ${who}` : 'le tue mosse'} non si distinguono dal caso.`,
        ];
      case 'habits':
        return reading.habits.map((habit) => sentence(habit, gestureNames, sides));
    }
  },
};
