// The figures and signs of each tile. They lie over all the pictures, each in a place of its own within the tile, so
// that however crowded the lawn is, none covers another.

import type { JSX } from 'preact';
import { PLANTS } from '../../../lawn/plants.ts';
import type { PlantView, ZombieView } from '../../../lawn/view.ts';
import { ZOMBIES } from '../../../lawn/zombies.ts';
import { classes } from '../../ui/classes.ts';
import { type Outlook, type Toll, tileKey } from '../outlook.ts';
import { arrivalsIn } from '../scene.ts';
import { Countdown, HealthBar, Hit, Sign } from './marks.tsx';
import { type LayerProps, standOn } from './place.ts';
import './labels.css';

export function Labels({ scene, outlook }: LayerProps): JSX.Element {
  const { id, lawn } = scene;
  const plants = outlook?.planted ? [...lawn.plants, outlook.planted] : lawn.plants;
  const planted = new Set(plants.map(tileKey));
  const crowds = Map.groupBy(lawn.zombies, tileKey);
  const arrivals = arrivalsIn(scene);
  return (
    <div>
      {plants.map((plant) => (
        <PlantLabel
          key={tileKey(plant)}
          plant={plant}
          losing={outlook?.damage.get(tileKey(plant)) ?? 0}
          isTrodden={crowds.has(tileKey(plant))}
        />
      ))}
      {[...crowds.values()].map(
        ([first, ...rest]) =>
          first && (
            <CrowdLabel key={first.id} crowd={[first, ...rest]} isArriving={arrivals.has(first.id)} outlook={outlook} />
          ),
      )}
      <div key={`tolls ${id}`} class="foreseen tolls">
        {outlook?.tolls.map((toll) => (
          <TollLabel key={tileKey(toll)} toll={toll} isOverPlant={planted.has(tileKey(toll))} />
        ))}
      </div>
    </div>
  );
}

interface PlantLabelProps {
  readonly plant: PlantView;
  readonly losing: number;
  readonly isTrodden: boolean;
}

function PlantLabel({ plant, losing, isTrodden }: PlantLabelProps): JSX.Element {
  const { hp, type } = plant;
  const { health } = PLANTS[type];
  return (
    <div class={classes('on-tile label plant-label', { trodden: isTrodden })} style={standOn(plant)}>
      <PlantSign {...plant} />
      {(hp < health || losing > 0) && (
        <div class="tag">
          {losing >= hp && <Sign of="dies" />}
          <HealthBar hp={hp} most={health} losing={losing} />
          {losing > 0 && losing < hp && <Hit damage={losing} />}
        </div>
      )}
    </div>
  );
}

function PlantSign({ sunIn, armedIn, fuseIn, sidestep }: PlantView): JSX.Element | null {
  if (sunIn) return <Countdown turns={sunIn} until="sun" />;
  if (armedIn) return <Countdown turns={armedIn} until="armed" />;
  if (fuseIn) return <Countdown turns={fuseIn} until="fuse" />;
  return sidestep ? <Sign of={sidestep} /> : null;
}

interface CrowdLabelProps {
  /** All on one tile, in order of arrival. */
  readonly crowd: readonly [ZombieView, ...ZombieView[]];
  readonly isArriving: boolean;
  readonly outlook: Outlook | undefined;
}

/** A pair has a tag each, where there is room. Otherwise only the first has one, as it is the first to be shot. */
function CrowdLabel({ crowd, isArriving, outlook }: CrowdLabelProps): JSX.Element {
  const [first] = crowd;
  const isPair = crowd.length === 2;
  const sidestep = crowd.find((zombie) => zombie.sidestep)?.sidestep;
  return (
    <div class={classes('on-tile label crowd-label', { pair: isPair, arriving: isArriving })} style={standOn(first)}>
      <div class="tags">
        {(isPair ? crowd : [first]).map((zombie) => (
          <ZombieTag key={zombie.id} zombie={zombie} outlook={outlook} />
        ))}
      </div>
      {sidestep && <Sign of={sidestep} />}
      {crowd.length > 1 && <span class="crowd">×{crowd.length}</span>}
    </div>
  );
}

function ZombieTag({
  zombie,
  outlook,
}: {
  readonly zombie: ZombieView;
  readonly outlook: Outlook | undefined;
}): JSX.Element {
  const { id, type, hp, stepIn, hypnotized } = zombie;
  const fate = outlook?.fates.get(id);
  const isWaiting = !fate && !outlook?.routes.has(id);
  return (
    <div class={classes('tag', { hypnotized })}>
      {isWaiting && <Countdown turns={stepIn} until="step" />}
      {fate && fate !== 'dies' && <Sign of={fate} />}
      <HealthBar hp={hp} most={ZOMBIES[type].health} losing={fate === 'dies' ? hp : outlook?.damage.get(id)} />
    </div>
  );
}

function TollLabel({ toll, isOverPlant }: { readonly toll: Toll; readonly isOverPlant: boolean }): JSX.Element {
  const { deaths, damage } = toll;
  return (
    <div class={classes('on-tile label toll', { 'over-plant': isOverPlant })} style={standOn(toll)}>
      {deaths > 0 && (
        <span class={classes('deaths', { many: deaths > 1 })}>
          <Sign of="dies" />
          {deaths > 1 && deaths}
        </span>
      )}
      {damage > 0 && <Hit damage={damage} />}
    </div>
  );
}
