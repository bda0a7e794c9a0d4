import type { ComponentChildren, JSX } from 'preact';
import { ok } from '../../core/result.ts';
import { PlantArt } from '../art/plants.tsx';
import { PaperArt, RockArt, ScissorsArt } from '../art/rivals.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { ClubSlot } from '../club/slot.tsx';
import { isFirstVisit, player } from '../shell/player.ts';
import { href, useTitle } from '../shell/router.ts';
import { homeWords, keepingWords } from '../shell/words.ts';
import { HAS_SERVER, IS_CLUB } from '../store/host.ts';
import { worksOffline } from '../store/offline.ts';
import { shouldBackUp } from '../store/safekeeping.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { LinkButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Hero } from './hero.tsx';
import { plainSteps, readProgress, type Steps, stepsFor } from './steps.ts';
import './home.css';

export function Home(): JSX.Element {
  useTitle();
  const who = player.value;
  const stored = useStored(({ store }) => readProgress(store, who), [who]);
  // A first visit doesn't wait for the store, which on a static host is still to be fetched.
  const known = stored ?? (isFirstVisit() ? ok(undefined) : undefined);
  const steps = known && (known.ok ? stepsFor(known.value) : plainSteps());
  const words = homeWords.value;
  return (
    <div class="home">
      <Hero tagline={words.tagline} />
      <div class="home-ground">
        <ClubSlot>{({ Reminder }) => <Reminder />}</ClubSlot>
        {!HAS_SERVER && shouldBackUp() && (
          <LinkButton class="home-backup" icon="download" href={href('data')}>
            {keepingWords.value.backUp}
          </LinkButton>
        )}
        {stored?.ok === false && <Unreadable panel what={words.progress} problem={stored.error} />}
        <div class="home-games">
          <GameCard kind="today" step={steps?.today}>
            <PlantArt type="potatomine" />
            <ZombieArt type="newspaper" />
            <PlantArt type="snowpea" />
          </GameCard>
          <GameCard kind="lawn" step={steps?.lawn}>
            <PlantArt type="wallnut" />
            <ZombieArt type="basic" />
            <PlantArt type="hypnoshroom" />
          </GameCard>
          <GameCard kind="rps" step={steps?.rps}>
            <RockArt />
            <PaperArt />
            <ScissorsArt />
          </GameCard>
        </div>
        <div class="row home-ways">
          {IS_CLUB && (
            <LinkButton icon="flag" href={href('club')}>
              {words.club}
            </LinkButton>
          )}
          <LinkButton icon="menu" href={href('more')}>
            {words.more}
          </LinkButton>
          {worksOffline.value && (
            <p class="chip home-offline">
              <Icon name="check" />
              {keepingWords.value.worksOffline}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

interface GameCardProps {
  readonly kind: keyof Steps;
  /** None until the store has answered. */
  readonly step: Steps['lawn'] | undefined;
  /** Its three pictures. */
  readonly children: ComponentChildren;
}

function GameCard({ kind, step, children }: GameCardProps): JSX.Element {
  const { title, pitch } = homeWords.value[kind];
  return (
    <a class={`button game-card game-card-${kind}`} href={step?.address}>
      <div class="game-card-art">{children}</div>
      <h2>{title}</h2>
      <p class="soft">{pitch}</p>
      <div class="button button-primary">
        <Icon name={step?.icon ?? 'play'} />
        <span>
          {step?.action} {step?.detail && <small>{step.detail}</small>}
        </span>
      </div>
    </a>
  );
}
