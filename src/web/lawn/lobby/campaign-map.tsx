import type { JSX } from 'preact';
import { type CampaignStop, nextStop } from '../../../app/campaign.ts';
import { MOST_STARS } from '../../../lawn/campaign.ts';
import type { Level } from '../../../lawn/level/level.ts';
import type { PlantType } from '../../../lawn/plants.ts';
import type { ZombieType } from '../../../lawn/zombies.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { classes } from '../../ui/classes.ts';
import { StarRow } from '../../ui/stars.tsx';
import { builtInAddress } from '../addresses.ts';
import { builtInTitle, titleWords } from '../titles.ts';
import { StarTotal } from './star-total.tsx';
import { lobbyWords } from './words.ts';

function zombiesOf({ waves }: Level): ZombieType[] {
  return waves.flatMap((wave) => (wave.kind === 'listed' ? wave.zombies.map(({ type }) => type) : []));
}

/** For each level, whichever of its cast has gone longest without a picture: so a newcomer always gets one. */
function coverStars<T extends PlantType | ZombieType>(casts: readonly (readonly T[])[]): (T | undefined)[] {
  const covers: (T | undefined)[] = [];
  for (const cast of casts) covers.push(cast.toSorted((a, b) => covers.lastIndexOf(a) - covers.lastIndexOf(b))[0]);
  return covers;
}

export function CampaignMap({ campaign }: { readonly campaign: readonly CampaignStop[] }): JSX.Element {
  const words = lobbyWords.value.levels;
  const next = nextStop(campaign);
  const plants = coverStars(campaign.map(({ level }) => level.plants));
  const zombies = coverStars(campaign.map(({ level }) => zombiesOf(level)));
  return (
    <section class="panel stack campaign">
      <div class="row">
        <h2>{words.campaign}</h2>
        <StarTotal campaign={campaign} />
        <p class="soft">{words.starRule}</p>
      </div>
      <ol class="plain-list stops">
        {campaign.map(({ id, number, stars }, index) => {
          const [plant, zombie] = [plants[index], zombies[index]];
          return (
            <li key={id}>
              <a
                class={classes('button stop', { 'stop-won': stars > 0, 'stop-next': id === next?.id })}
                href={builtInAddress(id)}
                aria-current={id === next?.id ? 'step' : undefined}
              >
                <span class="stop-picture">
                  <b>{number}</b>
                  {plant && <PlantArt type={plant} />}
                  {zombie && <ZombieArt type={zombie} />}
                </span>
                <span class="stop-name">{builtInTitle(id)}</span>
                {id === next?.id ? (
                  <span class="stop-flag">{words.next}</span>
                ) : (
                  <StarRow earned={stars} most={MOST_STARS} label={titleWords.value.stars(stars, MOST_STARS)} />
                )}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
