import type { JSX } from 'preact';
import { toggleOffer } from '../../app/draft/draft.ts';
import { asTactic } from '../../app/draft/tactic.ts';
import { LEVEL_DEFAULTS, LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { FALLING_SUN, PLANT_TYPES, PLANTS } from '../../lawn/plants.ts';
import { PlantArt } from '../art/plants.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { oncePerDoubleClick } from '../ui/input.ts';
import { gameWords } from '../words.ts';
import { builderWords, soundnessWords } from '../workshop-words.ts';
import { draft, edit } from './editor.ts';
import { NumberField } from './number-field.tsx';

const OFFER_SETS = [
  ['none', []],
  ['first', LEVEL_DEFAULTS.plants],
  ['all', PLANT_TYPES],
] as const;

/** What the player is given: sun, plants to spend it on, and moves. */
export function Supplies(): JSX.Element {
  const words = builderWords.value;
  const { sun, plants, moves } = draft.value;
  return (
    <div class="panel supplies">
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
              onClick={oncePerDoubleClick(() => edit((old) => toggleOffer(old, type)))}
            >
              <PlantArt type={type} />
              <span class="visually-hidden">{gameWords.value.lawn.plants[type]}</span>
              <span class="offer-cost">{PLANTS[type].cost}</span>
              <Icon name={plants.includes(type) ? 'check' : 'close'} />
            </button>
          ))}
        </div>
        <div class="row offer-sets">
          {OFFER_SETS.map(([name, set]) => (
            <Button key={name} onClick={() => edit((old) => ({ ...old, plants: set }))}>
              {words.offerSets[name]}
            </Button>
          ))}
        </div>
      </fieldset>
      <NumberField
        label={words.labels.sun}
        value={sun}
        range={LEVEL_LIMITS.sun}
        step={FALLING_SUN}
        at="sun"
        write={(old, typed) => ({ ...old, sun: typed })}
      />
      <NumberField
        label={words.labels.moves}
        value={moves}
        range={LEVEL_LIMITS.moves}
        whenEmpty={words.noLimit}
        at="moves"
        write={(old, typed) => ({ ...old, moves: typed })}
      />
      <Button icon="star" class="make-tactic" onClick={() => edit(asTactic)}>
        {soundnessWords.value.makeTactic}
      </Button>
    </div>
  );
}
