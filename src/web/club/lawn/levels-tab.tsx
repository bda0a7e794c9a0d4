import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVEL_ORDERS } from '../../../app/club/boards.ts';
import { href } from '../../shell/router.ts';
import { rememberedChoice, setterOf } from '../../shell/settings.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Choices } from '../../ui/field.tsx';
import { useChanges, useList } from '../asking.ts';
import { Listed } from '../lists.tsx';
import { Section, type TabProps } from '../tab.tsx';
import { clubWords } from '../words.ts';
import { LevelCard } from './level-card.tsx';

const VIEWS = [...LEVEL_ORDERS, 'yours'] as const;
const view = rememberedChoice('clubLevels', VIEWS, 'new');

export function LevelsTab({ who }: TabProps): JSX.Element {
  const [removals, setRemovals] = useState(0);
  const shown = view.value;
  const list = useList(
    (club, after) => club.levels(shown === 'yours' ? { author: who.id, after } : { order: shown, after }),
    [shown, removals, useChanges('levels')],
  );
  const words = clubWords.value.levels;
  const build = (
    <LinkButton tone="sun" icon="edit" href={href('builder')}>
      {words.build}
    </LinkButton>
  );
  return (
    <Section title={words.title} action={build}>
      <p class="soft">{words.howToPublish}</p>
      <Choices
        label={words.show}
        options={VIEWS}
        labelOf={(value) => words.views[value]}
        value={shown}
        onChange={setterOf(view)}
      />
      <Listed list={list} empty={words.none}>
        {(rows) => (
          <ul class="plain-list club-cards">
            {rows.map((level) => (
              <LevelCard key={level.id} level={level} onRemoved={() => setRemovals(removals + 1)} />
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}
