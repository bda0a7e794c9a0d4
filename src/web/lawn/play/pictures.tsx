// The pictures over a result.
import type { JSX } from 'preact';
import { MOST_STARS } from '../../../lawn/campaign.ts';
import type { PlantType } from '../../../lawn/plants.ts';
import { ZOMBIE_TYPES } from '../../../lawn/zombies.ts';
import { PlantArt } from '../../art/plants.tsx';
import { HouseArt } from '../../art/props.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { StarRow } from '../../ui/stars.tsx';
import { titleWords } from '../../words.ts';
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
      {stars !== undefined && (
        <StarRow earned={stars} most={MOST_STARS} label={titleWords.value.stars(stars, MOST_STARS)} />
      )}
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
