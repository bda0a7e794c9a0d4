import type { Bests, Run } from '../../app/endless.ts';
import { printable } from '../format.ts';
import { count } from './grammar.ts';

const turns = (score: number): string => count(score, 'turn');

export const endless = {
  name: 'Endless',
  title: (seed: string): string => `Endless ${seed}`,
  tip: 'The horde grows until no defence holds. Your score is the turns that you last.',
  noHints: "Endless can't be won, so the solver has no win to show. Undo still works.",
  survived: (score: number): string => `You survived ${turns(score)}.`,
  bests({ best, bestOnSeed }: Bests): string {
    if (!best) return 'You have no personal best yet.';
    const overall = `Your best: ${turns(best.score)}`;
    if (bestOnSeed === best.score) return `${overall}, on this seed.`;
    return `${overall}, on seed ${printable(best.seed)}.${bestOnSeed === null ? '' : ` On this one: ${bestOnSeed}.`}`;
  },
  toBeat: (score: number): string => `Your best: ${score}`,
  beaten: {
    best: 'A new personal best!',
    'best-on-seed': 'Your best yet on this seed!',
  },
  result: ({ seed, score }: Run): string => `Rock Paper Zombies endless:${printable(seed)} survived ${turns(score)}`,
};
