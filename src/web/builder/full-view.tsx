import type { JSX } from 'preact';
import { freshSeed } from '../../core/ids.ts';
import { IconButton } from '../ui/button.tsx';
import { builderWords } from '../workshop-words.ts';
import { ArrivalsPanel } from './arrivals-panel.tsx';
import { edit } from './editor.ts';
import { DraftField } from './fields.tsx';
import { LawnPanel } from './lawn-panel.tsx';
import { Supplies } from './supplies.tsx';

/** Everything that a level file can say. */
export function FullView(): JSX.Element {
  const words = builderWords.value;
  return (
    <>
      <div class="builder-boards">
        <LawnPanel />
        <ArrivalsPanel />
      </div>
      <Supplies />
      <section class="panel stack" aria-labelledby="builder-about">
        <h2 id="builder-about">{words.about}</h2>
        <div class="builder-about">
          <DraftField field="name" />
          <DraftField field="author" />
          <DraftField field="par" />
          <div class="row builder-seed">
            <DraftField field="seed" />
            <IconButton
              icon="dice"
              label={words.newSeed}
              onClick={() => edit((old) => ({ ...old, seed: freshSeed() }))}
            />
          </div>
          <DraftField field="tip" />
        </div>
      </section>
    </>
  );
}
