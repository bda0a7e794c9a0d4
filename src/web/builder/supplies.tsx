import type { JSX } from 'preact';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { FALLING_SUN, PLANT_TYPES, PLANTS } from '../../lawn/plants.ts';
import { PlantArt } from '../art/plants.tsx';
import { gameWords } from '../shell/game-words.ts';
import { Icon } from '../ui/icon.tsx';
import { draft, edit } from './editor.ts';
import { mistakeAt } from './mistakes.ts';
import { toggleOffer } from './model/draft.ts';
import { NumberField } from './number-field.tsx';
import { builderWords } from './words.ts';

/** What the player is given: sun, and plants to spend it on. */
export function Supplies(): JSX.Element {
  const words = builderWords.value;
  const { sun, plants } = draft.value;
  return (
    <div class="supplies">
      <fieldset class="choices">
        <legend>{words.plantsOnOffer}</legend>
        <div class="offers">
          {PLANT_TYPES.map((type) => (
            <button
              key={type}
              type="button"
              class="offer"
              aria-pressed={plants.includes(type)}
              title={gameWords.value.lawn.plants[type]}
              onClick={() => edit((old) => toggleOffer(old, type))}
            >
              <PlantArt type={type} />
              <span class="visually-hidden">{gameWords.value.lawn.plants[type]}</span>
              <span class="offer-cost">{PLANTS[type].cost}</span>
              <Icon name={plants.includes(type) ? 'check' : 'close'} />
            </button>
          ))}
        </div>
      </fieldset>
      <NumberField
        label={words.labels.sun}
        value={sun}
        range={LEVEL_LIMITS.sun}
        step={FALLING_SUN}
        problem={mistakeAt('sun')}
        onChange={(typed, isTyped) => edit((old) => ({ ...old, sun: typed }), isTyped ? 'sun' : undefined)}
      />
    </div>
  );
}
