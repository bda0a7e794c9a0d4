import type { Gesture, Mode, Outcome } from '../../rps/gestures.ts';
import type { OpponentName } from '../../rps/opponents/opponent.ts';
import type { Sentence } from '../../rps/sentences.ts';

const gestures: Record<Gesture, string> = {
  rock: 'Rock',
  paper: 'Paper',
  scissors: 'Scissors',
  lizard: 'Lizard',
  spock: 'Spock',
};

export const rps = {
  title: 'Rock-Paper-Scissors-Lizard-Spock',
  gestures,
  modes: { regular: 'Regular', extra: 'Extra' } satisfies Record<Mode, string>,
  opponents: {
    random: { name: 'Random', about: 'throws by pure chance' },
    rookie: { name: 'Rookie', about: 'has a habit that you can find' },
    mindreader: { name: 'Mindreader', about: 'finds your habits, and plays to win' },
  } satisfies Record<OpponentName, { name: string; about: string }>,
  friend: { name: 'A friend', about: 'two of you, on this device' },
  outcomes: { win: 'You win the round.', draw: 'Nobody scores.', lose: 'You lose the round.' } satisfies Record<
    Outcome,
    string
  >,
  tally: { rounds: 'Rounds', wins: 'Wins', draws: 'Draws', losses: 'Losses' },
  length: (bestOf: number | null): string => (bestOf === null ? 'Free play' : `Best of ${bestOf}`),
  percent: (value: number): string => `${Number(value.toFixed(1))}%`,
  sentence: ({ winner, verb, loser }: Sentence): string => `${gestures[winner]} ${verb} ${gestures[loser]}`,
  draw: (gesture: Gesture): string => `${gestures[gesture]} draws with ${gestures[gesture]}`,
};
