import type { JSX } from 'preact';
import { Days } from '../../app/tactics/days.ts';
import { type Progress, progressOf, type ThemeScore } from '../../app/tactics/progress.ts';
import type { PlantType, ZombieType } from '../../lawn/roster.ts';
import type { Theme } from '../../lawn/tactics/themes.ts';
import { PlantArt } from '../art/plants.tsx';
import { ShovelArt, SunArt } from '../art/props.tsx';
import { ZombieArt } from '../art/zombies.tsx';
import { player } from '../shell/player.ts';
import { useTitle } from '../shell/router.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { LinkButton } from '../ui/button.tsx';
import { tacticWords } from '../words.ts';
import { tacticAddress } from './addresses.ts';
import { Calendar } from './calendar.tsx';
import { RatingGraph } from './rating-graph.tsx';
import './tactics.css';

const plant = (type: PlantType): JSX.Element => <PlantArt type={type} />;
const zombie = (type: ZombieType): JSX.Element => <ZombieArt type={type} />;

const EMBLEMS: Readonly<Record<Theme, JSX.Element>> = {
  digging: <ShovelArt />,
  waiting: <SunArt />,
  throw: plant('springbean'),
  herding: zombie('dodger'),
  detour: plant('garlic'),
  bait: zombie('vaulter'),
  sapper: zombie('digger'),
  bunching: plant('cherrybomb'),
  turncoat: plant('hypnoshroom'),
  rewind: zombie('football'),
  fire: plant('torchwood'),
  crossfire: plant('threepeater'),
  sacrifice: plant('sunflower'),
  fuse: plant('potatomine'),
  spikes: plant('spikeweed'),
  freeze: plant('snowpea'),
  blockade: plant('wallnut'),
};

/** The player's rating, their daily puzzles, and the themes to train. */
export function TrainingScreen(): JSX.Element {
  const who = player.value;
  const tries = useStored(({ store }) => store.listTries(who), [who]);
  const words = tacticWords.value;
  useTitle(words.name);
  const progress = tries?.ok ? progressOf(tries.value) : undefined;
  return (
    <div class="page training">
      <h1>{words.name}</h1>
      {tries?.ok === false && <Unreadable panel problem={tries.error} />}
      {tries?.ok && progress && (
        <>
          <div class="training-top">
            <Standing progress={progress} />
            <section class="panel stack">
              <h2>{words.dailyPuzzles}</h2>
              <Calendar days={new Days(tries.value)} />
            </section>
          </div>
          <section class="panel stack">
            <h2>{words.allThemes}</h2>
            <ul class="plain-list themes">
              {progress.themes.map((score) => (
                <ThemeCard key={score.theme} score={score} isWeak={progress.weakThemes.includes(score.theme)} />
              ))}
            </ul>
          </section>
        </>
      )}
    </div>
  );
}

function Standing({ progress }: { readonly progress: Progress }): JSX.Element {
  const { history, tried, missed, weakThemes, isProvisional } = progress;
  const words = tacticWords.value;
  return (
    <section class="panel stack">
      <h2>{words.yourRating(words.rating(progress))}</h2>
      {tried > 0 ? <RatingGraph history={history} /> : <p class="grow">{words.pitch}</p>}
      <p class="soft">
        {words.overall(progress)} {isProvisional && words.provisional}{' '}
        {weakThemes.length > 0 && words.weakest(weakThemes)}
      </p>
      <div class="row">
        <LinkButton tone="primary" icon="play" large href={tacticAddress()}>
          {words.begin}
        </LinkButton>
        {missed > 0 && (
          <LinkButton icon="restart" href={tacticAddress({ missed: true })}>
            {words.secondTry(missed)}
          </LinkButton>
        )}
      </div>
    </section>
  );
}

function ThemeCard({ score, isWeak }: { readonly score: ThemeScore; readonly isWeak: boolean }): JSX.Element {
  const words = tacticWords.value;
  const { theme } = score;
  return (
    <li>
      <a href={tacticAddress({ theme })}>
        {EMBLEMS[theme]}
        <span>
          <strong>{words.themes[theme].name}</strong>{' '}
          {score.tried > 0 && <span class="chip">{words.score(score)}</span>}{' '}
          {isWeak && <span class="chip weak">{words.weak}</span>}
          <small>{words.themes[theme].idea}</small>
        </span>
      </a>
    </li>
  );
}
