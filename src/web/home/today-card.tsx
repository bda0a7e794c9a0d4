import type { JSX } from 'preact';
import { Days, isDecided } from '../../app/tactics/days.ts';
import { PlantArt } from '../art/plants.tsx';
import { player } from '../shell/player.ts';
import { language } from '../shell/settings.ts';
import { homeWords } from '../shell/words.ts';
import { useStored } from '../store/use-stored.ts';
import { TODAY, TRAINING } from '../tactics/addresses.ts';
import { LinkButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';

export function TodayCard(): JSX.Element {
  const who = player.value;
  const tries = useStored(({ store }) => store.listTries(who), [who]);
  const days = new Days(tries?.ok ? tries.value : []);
  const { current: streak } = days.streak;
  const isDone = isDecided(days.statusOf(days.today));
  const words = homeWords.value.today;
  return (
    <section class="panel today-card">
      <PlantArt type="potatomine" />
      <div>
        <h2>{words.title}</h2>
        <p class="soft">
          {new Date().toLocaleDateString(language.value, { weekday: 'long', day: 'numeric', month: 'long' })}{' '}
          {streak > 0 && (
            <span class="chip">
              <Icon name="star" />
              {words.streak(streak)}
            </span>
          )}
        </p>
      </div>
      <div class="row">
        <LinkButton tone={isDone ? 'plain' : 'primary'} icon={isDone ? 'check' : 'play'} large href={TODAY}>
          {isDone ? words.result : words.play}
        </LinkButton>
        <LinkButton tone={isDone ? 'primary' : 'plain'} href={TRAINING}>
          {words.tactics}
        </LinkButton>
      </div>
    </section>
  );
}
