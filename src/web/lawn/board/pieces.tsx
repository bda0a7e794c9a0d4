import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PLANTS } from '../../../lawn/plants.ts';
import type { PlantView, View, ZombieView } from '../../../lawn/view.ts';
import { ZOMBIES } from '../../../lawn/zombies.ts';
import { PlantArt } from '../../art/plants.tsx';
import { Snapshot } from '../../art/snapshot.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { classes } from '../../ui/classes.ts';
import { type Fate, stepsIn, tileKey } from '../outlook.ts';
import { arrivalsIn } from '../scene.ts';
import { type LayerProps, standOn } from './place.ts';

/** A crowd shows this many of its members. */
const MOST_SHOWN = 3;

const THRONG = 25;

/** Whether the lawn is so full that it is drawn more sparely, to stay readable and quick. */
export function isThronged({ zombies }: View): boolean {
  return zombies.length > THRONG;
}

export function Plants({ scene: { id, lawn, events }, outlook }: LayerProps): JSX.Element {
  const trodden = new Set(lawn.zombies.map(tileKey));
  const shooters = new Set(events.map((event) => event.kind === 'shot' && tileKey(event.plant)));
  return (
    <>
      {lawn.plants.map((plant) => (
        <PlantPiece
          key={`${plant.type} ${tileKey(plant)}`}
          plant={plant}
          isDoomed={(outlook?.damage.get(tileKey(plant)) ?? 0) >= plant.hp}
          isBesideZombie={trodden.has(tileKey(plant))}
          recoil={shooters.has(tileKey(plant)) ? id : undefined}
        />
      ))}
    </>
  );
}

export function Zombies({ scene, outlook }: LayerProps): JSX.Element {
  const { id, lawn, events } = scene;
  const isInThrong = isThronged(lawn);
  const planted = new Set(lawn.plants.map(tileKey));
  if (outlook?.move.kind === 'place') planted.add(tileKey(outlook.move));
  const arrivals = arrivalsIn(scene);
  const leapers = new Set(events.flatMap(stepsIn).map(([zombie, way]) => way !== 'walk' && zombie.id));

  const zombies = [...Map.groupBy(lawn.zombies, tileKey)]
    .flatMap(([key, crowd]) => {
      const faces = facesOf(crowd, isInThrong ? MOST_SHOWN - 1 : MOST_SHOWN);
      const shared = { shown: faces.length, isBesidePlant: planted.has(key), isInThrong };
      return faces.map((zombie, rank) => ({ ...shared, zombie, rank }));
    })
    // An element that is moved among its siblings loses its transition, so they keep one order.
    .sort((a, b) => a.zombie.id - b.zombie.id);

  return (
    <div>
      {zombies.map((props) => (
        <ZombiePiece
          key={props.zombie.id}
          {...props}
          fate={outlook?.fates.get(props.zombie.id)}
          isArriving={arrivals.has(props.zombie.id)}
          leap={leapers.has(props.zombie.id) ? id : undefined}
        />
      ))}
    </div>
  );
}

/** The first to have arrived, who are shot first, and a hypnotized one if it would be lost among them. */
function facesOf(crowd: readonly ZombieView[], most: number): ZombieView[] {
  const faces = crowd.slice(0, most);
  const otherSide = crowd.find((zombie) => faces.every((face) => face.hypnotized !== zombie.hypnotized));
  return otherSide ? faces.with(1, otherSide) : faces;
}

function isBattered(hp: number, most: number): boolean {
  return hp <= most / 2;
}

interface PlantProps {
  readonly plant: PlantView;
  /** Whether the coming turn is its last. */
  readonly isDoomed: boolean;
  readonly isBesideZombie: boolean;
  /** The scene in which it fires. */
  readonly recoil: number | undefined;
}

function PlantPiece({ plant, isDoomed, isBesideZombie, recoil }: PlantProps): JSX.Element {
  const { type, hp, armedIn = 0 } = plant;
  const [damaged, dormant] = [isBattered(hp, PLANTS[type].health), armedIn > 0];
  const art = useMemo(() => <PlantArt type={type} damaged={damaged} dormant={dormant} />, [type, damaged, dormant]);
  return (
    <div
      class="on-tile piece plant"
      style={standOn(plant, { '--aside': isBesideZombie ? -1 : 0, '--phase': plant.x + 3 * plant.y })}
      data-fate={isDoomed ? 'dies' : undefined}
      data-recoil={recoil === undefined ? undefined : recoil % 2}
    >
      <div class="sprite">{art}</div>
    </div>
  );
}

interface ZombieProps {
  readonly zombie: ZombieView;
  /** Its place among the `shown` members of a crowd, from the front. */
  readonly rank: number;
  readonly shown: number;
  readonly fate: Fate | undefined;
  readonly isBesidePlant: boolean;
  readonly isInThrong: boolean;
  readonly isArriving: boolean;
  /** The scene in which it leaves the ground. */
  readonly leap: number | undefined;
}

function ZombiePiece(props: ZombieProps): JSX.Element {
  const { zombie, rank, shown, fate, isBesidePlant, isInThrong, isArriving, leap } = props;
  const { id, type, hp, chilled, hypnotized, enraged, hasPole, underground = false } = zombie;
  const damaged = isBattered(hp, ZOMBIES[type].health);
  const look = { type, chilled, hypnotized, enraged, damaged, vaulted: hasPole === false, underground };
  const lookId = Object.values(look).join();
  const art = useMemo(() => {
    const drawing = <ZombieArt {...look} />;
    return isInThrong ? <Snapshot id={lookId}>{drawing}</Snapshot> : drawing;
  }, [lookId, isInThrong]);
  return (
    <div
      class={classes(`on-tile piece zombie zombie-${type}`, { hypnotized, arriving: isArriving })}
      style={standOn(zombie, { '--aside': isBesidePlant ? 1 : 0, '--rank': rank, '--shown': shown, '--phase': id })}
      data-fate={fate}
    >
      <div key={leap} class={classes('sprite', { leaping: leap !== undefined })}>
        {art}
      </div>
    </div>
  );
}
