import type { ComponentChildren, JSX } from 'preact';
import { type CampaignStop, campaignProgress, nextStop } from '../../app/campaign.ts';
import { unfinishedGames } from '../../app/players.ts';
import type { GameSummary } from '../../app/records.ts';
import { PlantArt } from '../art/plants.tsx';
import { PaperArt, RockArt, ScissorsArt } from '../art/rivals.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { builtInAddress, DAILY, endlessAddress, gameAddress, LEVELS, SAVES } from '../lawn/addresses.ts';
import { StarTotal } from '../lawn/lobby/star-total.tsx';
import { builtInTitle, titleOfName } from '../lawn/titles.ts';
import { player } from '../shell/player.ts';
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
import { TodayCard } from './today-card.tsx';
import './home.css';

const PLACES = [
  { name: 'daily', icon: 'calendar', address: DAILY },
  { name: 'endless', icon: 'wait', address: endlessAddress() },
  { name: 'leaderboard', icon: 'trophy', address: href('leaderboard') },
  { name: 'builder', icon: 'edit', address: href('builder') },
  { name: 'lab', icon: 'code', address: href('lab') },
  { name: 'saves', icon: 'save', address: SAVES },
  { name: 'history', icon: 'clock', address: href('history') },
] as const;

export function Home(): JSX.Element {
  useTitle();
  const who = player.value;
  const stored = useStored(
    (keeping) => Promise.all([campaignProgress(keeping, who), unfinishedGames(keeping.store, who)]),
    [who],
  );
  const [campaign, unfinished = []] = stored?.ok ? stored.value : [];
  const match = unfinished.find(({ kind }) => kind === 'rps');
  const words = homeWords.value;
  return (
    <div class="home">
      <Hero tagline={words.tagline} />
      <div class="home-ground">
        {!HAS_SERVER && shouldBackUp() && (
          <LinkButton class="home-backup" icon="download" href={href('data')}>
            {keepingWords.value.backUp}
          </LinkButton>
        )}
        {stored?.ok === false && <Unreadable panel what={words.progress} problem={stored.error} />}
        <TodayCard />
        <div class="home-games">
          <LawnCard campaign={campaign} unfinished={unfinished.find(({ kind }) => kind === 'lawn')} />
          <GameCard kind="rps" art={[<RockArt key="rock" />, <PaperArt key="paper" />, <ScissorsArt key="scissors" />]}>
            <LinkButton tone="sun" icon="play" large href={href('rps')}>
              {words.rps.play}
            </LinkButton>
            {match && <LinkButton href={href('rps', match.id)}>{words.rps.resume(match.played)}</LinkButton>}
          </GameCard>
        </div>
        <nav class="home-places" aria-label={words.more}>
          {IS_CLUB && (
            <LinkButton class="home-club" icon="flag" href={href('club')}>
              {words.club}
            </LinkButton>
          )}
          {PLACES.map(({ name, icon, address }) => (
            <LinkButton key={name} icon={icon} href={address}>
              {words.places[name]}
            </LinkButton>
          ))}
          {!HAS_SERVER && (
            <LinkButton icon="download" href={href('data')}>
              {words.data}
            </LinkButton>
          )}
        </nav>
        {worksOffline.value && (
          <p class="chip home-offline">
            <Icon name="check" />
            {keepingWords.value.worksOffline}
          </p>
        )}
      </div>
    </div>
  );
}

interface LawnCardProps {
  readonly campaign: readonly CampaignStop[] | undefined;
  readonly unfinished: GameSummary | undefined;
}

function LawnCard({ campaign, unfinished }: LawnCardProps): JSX.Element {
  const words = homeWords.value.lawn;
  const next = campaign && nextStop(campaign);
  const art = [
    <PlantArt key="nut" type="wallnut" />,
    <ZombieArt key="zombie" type="basic" />,
    <PlantArt key="shroom" type="hypnoshroom" />,
  ];
  return (
    <GameCard kind="lawn" art={art}>
      {unfinished && (
        <LinkButton tone="primary" icon="play" large href={gameAddress(unfinished.id)}>
          <span>
            {words.resume}
            <small>{words.position(titleOfName(unfinished.title), unfinished.played)}</small>
          </span>
        </LinkButton>
      )}
      {!unfinished && next && (
        <LinkButton tone="primary" icon="play" large href={builtInAddress(next.id)}>
          <span>
            {next.number === 1 ? words.begin : words.goOn}
            <small>{words.stop(next.number, builtInTitle(next.id))}</small>
          </span>
        </LinkButton>
      )}
      <LinkButton href={LEVELS}>
        {words.levels}
        {campaign?.some(({ stars }) => stars > 0) && <StarTotal campaign={campaign} />}
      </LinkButton>
    </GameCard>
  );
}

interface GameCardProps {
  readonly kind: 'lawn' | 'rps';
  readonly art: ComponentChildren;
  readonly children: ComponentChildren;
}

function GameCard({ kind, art, children }: GameCardProps): JSX.Element {
  const { title, pitch } = homeWords.value[kind];
  return (
    <section class={`panel game-card game-card-${kind}`}>
      <div class="game-card-art">{art}</div>
      <div>
        <h2>{title}</h2>
        <p class="soft">{pitch}</p>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}
