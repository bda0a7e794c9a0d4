import type { endless as english } from '../en/endless.ts';
import { printable } from '../format.ts';
import { count } from './grammar.ts';

const turns = (score: number): string => count(score, 'turno', 'turni');

export const endless: typeof english = {
  name: 'Senza fine',
  title: (seed) => `Senza fine ${seed}`,
  tip: "L'orda cresce finché nessuna difesa regge. Il tuo punteggio sono i turni che resisti.",
  noHints: 'Senza fine non si può vincere, quindi non ci sono indizi. Puoi sempre annullare le mosse.',
  survived: (score) => `Hai resistito ${turns(score)}.`,
  bests({ best, bestOnSeed }) {
    if (!best) return 'Non hai ancora un record.';
    const overall = `Il tuo record: ${turns(best.score)}`;
    if (bestOnSeed === best.score) return `${overall}, con questo seme.`;
    return `${overall}, con il seme ${printable(best.seed)}.${bestOnSeed === null ? '' : ` Con questo: ${bestOnSeed}.`}`;
  },
  toBeat: (score) => `Il tuo record: ${score}`,
  beaten: { best: 'Nuovo record personale!', 'best-on-seed': 'Il tuo miglior risultato con questo seme!' },
  result: ({ seed, score }) => `Rock Paper Zombies endless:${printable(seed)} resistenza di ${turns(score)}`,
};
