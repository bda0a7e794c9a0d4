import type { RungName } from '../../rps/ladder/names.ts';

interface RungWords {
  readonly name: string;
  /** What it does. */
  readonly habit: string;
  /** What beats it. */
  readonly idea: string;
}

export const rungs: Record<RungName, RungWords> = {
  statue: {
    name: 'Statue',
    habit: 'It always throws rock.',
    idea: 'Return the gesture that beats it.',
  },
  carousel: {
    name: 'Carousel',
    habit: 'It goes round the list of gestures backwards, starting from rock.',
    idea: 'Count the rounds. len(theirs), or theirs.length, tells where it is in its cycle.',
  },
  parrot: {
    name: 'Parrot',
    habit: 'It throws what you threw last.',
    idea: 'Look back at your own throws. The last one in mine is what it is about to throw.',
  },
  gambler: {
    name: 'Gambler',
    habit: 'It has a favourite gesture, a new one in each match, and throws it more often than not.',
    idea: 'Count its throws so far, and beat the commonest.',
  },
  weathervane: {
    name: 'Weathervane',
    habit: 'It has a favourite too, but changes it every 30 to 50 throws.',
    idea: 'Forget old news. Count only its last few throws.',
  },
  sulker: {
    name: 'Sulker',
    habit: 'It keeps a gesture that won, and drops one that lost. After a draw it goes one back in the list.',
    idea: 'Work out who won the last round, and answer each case. Knowing what it won’t throw is worth something too.',
  },
  clerk: {
    name: 'Clerk',
    habit: 'It looks the last round up in a secret rulebook, a new one in each match, and mostly obeys.',
    idea: 'Learn the rulebook. Keep a table of what it threw after each pair of gestures.',
  },
  jukebox: {
    name: 'Jukebox',
    habit: 'It plays one long tune over and over, a new one in each match.',
    idea: 'Search the past. Find where its last few throws came before, and see what came next.',
  },
  profiler: {
    name: 'Profiler',
    habit: 'It notes what you last threw after each pair of gestures, and beats that.',
    idea: 'Think as it does. Keep the same notes on yourself, work out its throw, and beat that.',
  },
  chameleon: {
    name: 'Chameleon',
    habit:
      'It copies a throw, yours or its own, from up to five rounds ago, and moves it some places along the list. Every 20 throws it takes up the rule that would have done best against you.',
    idea: 'Hold a contest. Let every such rule guess its throw, and trust the one that has been right lately.',
  },
};
