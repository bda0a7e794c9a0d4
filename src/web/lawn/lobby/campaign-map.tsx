import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignStop, nextStop, starTotal } from '../../../app/campaign.ts';
import { CAMPAIGN_NAMES, type CampaignName } from '../../../lawn/campaign.ts';
import { PlantArt } from '../../art/plants.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { classes } from '../../ui/classes.ts';
import { Choices } from '../../ui/field.tsx';
import { StarRow } from '../../ui/stars.tsx';
import { lobbyWords, titleWords } from '../../words.ts';
import { builtInAddress } from '../addresses.ts';
import { LevelStars } from '../level-stars.tsx';
import { builtInTitle } from '../titles.ts';
import { type Cover, coversOf } from './covers.ts';

interface CampaignMapProps {
  readonly campaign: readonly CampaignStop[];
  /** False while the player's results can't be read: the levels can be played, and nothing is claimed of them. */
  readonly hasStars: boolean;
}

/** One campaign at a time: at first, the one with the player's next level. */
export function CampaignMap({ campaign: progress, hasStars }: CampaignMapProps): JSX.Element {
  const [chosen, choose] = useState<CampaignName>();
  const words = lobbyWords.value.levels;
  const next = hasStars ? nextStop(progress) : undefined;
  const shown = chosen ?? next?.campaign ?? 'first';
  const covers = coversOf(progress.map(({ level }) => level));
  const labelOf = (name: CampaignName): JSX.Element => (
    <>
      {titleWords.value.campaigns[name]}
      {hasStars && <StarTotal stops={progress.filter(({ campaign }) => campaign === name)} />}
    </>
  );
  return (
    <section class="panel stack campaign">
      <div class="row">
        <h2>{words.campaign}</h2>
        <Choices label={words.campaign} options={CAMPAIGN_NAMES} labelOf={labelOf} value={shown} onChange={choose} />
      </div>
      <p class="soft">{words.campaignPitches[shown]}</p>
      <ol class="plain-list stops">
        {progress.map(
          (stop, index) =>
            stop.campaign === shown && (
              <li key={stop.id}>
                <Stop stop={stop} cover={covers[index]} isNext={stop === next} hasStars={hasStars} />
              </li>
            ),
        )}
      </ol>
      <p class="soft">{words.starRule}</p>
    </section>
  );
}

function StarTotal({ stops }: { readonly stops: readonly CampaignStop[] }): JSX.Element {
  const { earned, most } = starTotal(stops);
  return (
    <span class="chip">
      <StarRow earned={1} most={1} label={titleWords.value.stars(earned, most)} />
      <span aria-hidden="true">
        {earned}/{most}
      </span>
    </span>
  );
}

interface StopProps {
  readonly stop: CampaignStop;
  readonly cover: Cover | undefined;
  readonly isNext: boolean;
  readonly hasStars: boolean;
}

function Stop({ stop: { id, number, stars }, cover, isNext, hasStars }: StopProps): JSX.Element {
  return (
    <a
      class={classes('button stop', { 'stop-won': stars > 0, 'stop-next': isNext })}
      href={builtInAddress(id)}
      aria-current={isNext ? 'step' : undefined}
    >
      <span class="stop-picture">
        <b>{number}</b>
        {cover?.plant && <PlantArt type={cover.plant} />}
        {cover?.zombie && <ZombieArt type={cover.zombie} />}
      </span>
      <span class="stop-name">{builtInTitle(id)}</span>
      {isNext && <span class="stop-flag">{lobbyWords.value.levels.next}</span>}
      {!isNext && hasStars && <LevelStars earned={stars} />}
    </a>
  );
}
