import type { Move } from '../../lawn/moves.ts';
import type { soundness as english } from '../en/soundness.ts';
import { number } from './grammar.ts';
import { lawn } from './lawn.ts';

function moveText(move: Move): string {
  if (move.kind === 'skip') return 'passa';
  return `${move.kind === 'place' ? lawn.plants[move.plant] : 'estirpa'} in (${move.x}, ${move.y})`;
}

const lineText = (line: readonly Move[]): string => line.map(moveText).join(', poi ') || 'non fare nulla';

export const soundness: typeof english = {
  makeTactic: 'Fanne una tattica',
  examining: 'Provo tutte le linee, per vedere se è una tattica valida…',
  summary: ({ census, faults }) =>
    census
      ? `Linee vincenti: ${number(census.wins)} su ${number(census.lines)}. ${faults.length > 0 ? 'Non è ancora una tattica valida:' : 'È una tattica valida.'}`
      : 'Non si sa se è una tattica valida:',
  faults: {
    unfinished: () =>
      'Le linee sono troppe per provarle in tempo. Prova con meno mosse, meno sole o meno piante disponibili.',
    'bad-limit': () => 'Una tattica ha un limite da 1 a 4 mosse.',
    'open-lanes': () => 'Una tattica indica la corsia di ogni zombie, e qui alcune le estrae il seme.',
    'has-mowers': () => 'Una tattica non ha tosaerba.',
    'no-win': () => 'Almeno una linea deve vincere, e nessuna vince.',
    'shorter-win': ({ line }) =>
      `Ogni mossa deve servire, ma si vince anche con un limite più basso: ${lineText(line)}.`,
    'too-many-wins': ({ oneIn }) => `Vincono troppe linee: il massimo è 1 su ${oneIn}.`,
    'several-ideas': ({ lines: [one, other] }) =>
      `Le vittorie devono essere una sola idea, ma queste sono due: ${lineText(one)}; e ${lineText(other)}.`,
    'too-long': ({ line }) => `Una vittoria deve arrivare entro 25 turni, e questa è più lunga: ${lineText(line)}.`,
    'idle-zombie': ({ zombie }) => {
      const place =
        'x' in zombie
          ? `in (${zombie.x}, ${zombie.y})`
          : `in arrivo nella corsia ${zombie.lane} al turno ${zombie.turn}`;
      return `${lawn.zombies[zombie.type]} ${place} non serve: senza, vincono le stesse linee.`;
    },
    'idle-plant': ({ plant }) =>
      `${lawn.plants[plant.type]} in (${plant.x}, ${plant.y}) non serve: senza, vince la stessa idea.`,
  },
};
