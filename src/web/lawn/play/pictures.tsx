// The pictures over a result.

import type { JSX } from 'preact';
import type { PlantType } from '../../../lawn/plants.ts';
import { ZOMBIE_TYPES } from '../../../lawn/zombies.ts';
import { PlantArt } from '../../art/plants.tsx';
import { HouseArt } from '../../art/props.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { LevelStars } from '../level-stars.tsx';
import './result.css';

const MOST_DANCERS = 4;

interface CelebrationProps {
  readonly plants: readonly PlantType[];
  /** None for a game that earns none. */
  readonly stars: number | undefined;
}

export function Celebration({ plants, stars }: CelebrationProps): JSX.Element {
  const dancers = [...new Set([...plants, 'sunflower', 'peashooter', 'wallnut', 'snowpea'] as const)];
  return (
    <div class="result-picture">
      {stars !== undefined && <LevelStars earned={stars} />}
      {dancers.slice(0, MOST_DANCERS).map((type) => (
        <PlantArt key={type} type={type} />
      ))}
    </div>
  );
}

export function Invasion(): JSX.Element {
  return (
    <div class="result-picture">
      <HouseArt alarmed />
      {ZOMBIE_TYPES.slice(0, MOST_DANCERS - 1).map((type) => (
        <ZombieArt key={type} type={type} />
      ))}
    </div>
  );
}
