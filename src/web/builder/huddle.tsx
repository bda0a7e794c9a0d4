import type { JSX } from 'preact';
import { countByType } from '../../app/draft/arrivals.ts';
import type { ZombieEntry } from '../../lawn/level/level.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { gameWords } from '../words.ts';
import { builderWords } from '../workshop-words.ts';

type Zombies = readonly Pick<ZombieEntry, 'type' | 'count'>[];

/** The most kinds of zombie that a square has room to show. */
const KINDS_A_SQUARE = 3;

/** The zombies on one square. */
export function Huddle({ zombies }: { readonly zombies: Zombies }): JSX.Element {
  const size = zombies.reduce((sum, { count }) => sum + count, 0);
  return (
    <span key={size} class="huddle">
      {countByType(zombies)
        .slice(0, KINDS_A_SQUARE)
        .map(([type]) => (
          <ZombieArt key={type} type={type} />
        ))}
      {size > 1 && <span class="huddle-size" data-size={size} />}
    </span>
  );
}

/** "3 × Basic Zombie", for each kind. */
export function huddleWords(zombies: Zombies): string[] {
  return countByType(zombies).map(([type, count]) =>
    builderWords.value.times(gameWords.value.lawn.zombies[type], count),
  );
}
