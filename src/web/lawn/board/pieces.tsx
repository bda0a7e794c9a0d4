import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PLANTS } from '../../../lawn/plants.ts';
import type { PlantView, View, ZombieView } from '../../../lawn/view.ts';
import { ZOMBIES } from '../../../lawn/zombies.ts';
import { PlantArt } from '../../art/plants.tsx';
import { Snapshot } from '../../art/snapshot.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { classes } from '../../ui/classes.ts';
import { type Outlook, tileKey } from '../outlook.ts';
import type { Scene } from '../scene.ts';
import { Countdown, FateMark, HealthBar } from './marks.tsx';
import { standOn } from './place.ts';

/** A crowd shows this many of its members, and its size. */
const MOST_SHOWN = 3;
/** In a larger crowd only the front one carries a tag, and the next if it is about to be hurt. */
const MOST_TAGGED = 2;

const THRONG = 25;

/** Whether the lawn is so full that it is drawn more sparely, to stay readable and quick. */
export function isThronged({ zombies }: View): boolean {
  return zombies.length > THRONG;
}

interface PiecesProps {
  readonly scene: Scene;
  readonly outlook: Outlook | undefined;
}

export function Plants({ scene: { id, lawn, events }, outlook }: PiecesProps): JSX.Element {
  const trodden = new Set(lawn.zombies.map(tileKey));
  const shooters = new Set(events.map((event) => event.kind === 'shot' && tileKey(event.plant)));
  return (
    <>
      {lawn.plants.map((plant) => (
        <PlantPiece
          key={`${plant.type} ${tileKey(plant)}`}
          plant={plant}
          losing={outlook?.damage.get(tileKey(plant))}
          isBesideZombie={trodden.has(tileKey(plant))}
          recoil={shooters.has(tileKey(plant)) ? id : undefined}
        />
      ))}
    </>
  );
}

export function Zombies({ scene: { lawn, events }, outlook }: PiecesProps): JSX.Element {
  const isInThrong = isThronged(lawn);
  const planted = new Set(lawn.plants.map(tileKey));
  if (outlook?.move.kind === 'place') planted.add(tileKey(outlook.move));
  const arrivals = new Set(events.map((event) => event.kind === 'arrived' && event.zombie.id));

  const zombies = [...Map.groupBy(lawn.zombies, tileKey)]
    .flatMap(([key, crowd]) => {
      const faces = facesOf(crowd, isInThrong ? MOST_SHOWN - 1 : MOST_SHOWN);
      const shared = { shown: faces.length, crowd: crowd.length, isBesidePlant: planted.has(key), isInThrong, outlook };
      return faces.map((zombie, rank) => ({ ...shared, zombie, rank, isArriving: arrivals.has(zombie.id) }));
    })
    // An element that is moved among its siblings loses its transition, so they keep one order.
    .sort((a, b) => a.zombie.id - b.zombie.id);

  return (
    <div class={events.some(({ kind }) => kind === 'shot') ? 'under-fire' : undefined}>
      {zombies.map((props) => (
        <ZombiePiece key={props.zombie.id} {...props} />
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
  readonly losing: number | undefined;
  readonly isBesideZombie: boolean;
  /** The scene in which it fires. */
  readonly recoil: number | undefined;
}

function PlantPiece({ plant, losing, isBesideZombie, recoil }: PlantProps): JSX.Element {
  const { type, hp, sunIn, armedIn = 0 } = plant;
  const { health } = PLANTS[type];
  const [damaged, dormant] = [isBattered(hp, health), armedIn > 0];
  const art = useMemo(() => <PlantArt type={type} damaged={damaged} dormant={dormant} />, [type, damaged, dormant]);
  return (
    <div
      class="on-tile piece plant"
      style={standOn(plant, { '--aside': isBesideZombie ? -1 : 0, '--phase': plant.x + 3 * plant.y })}
      data-recoil={recoil === undefined ? undefined : recoil % 2}
    >
      <div class="sprite">{art}</div>
      {sunIn !== undefined && <Countdown turns={sunIn} until="sun" />}
      {dormant && <Countdown turns={armedIn} until="armed" />}
      {(hp < health || losing !== undefined) && (
        <div class="tag">
          {losing !== undefined && losing >= hp && <FateMark fate="dies" />}
          <HealthBar hp={hp} most={health} losing={losing} />
        </div>
      )}
    </div>
  );
}

interface ZombieProps {
  readonly zombie: ZombieView;
  /** Its place among the `shown` members of a crowd of `crowd`, from the front. */
  readonly rank: number;
  readonly shown: number;
  readonly crowd: number;
  readonly isBesidePlant: boolean;
  readonly isInThrong: boolean;
  readonly isArriving: boolean;
  readonly outlook: Outlook | undefined;
}

function ZombiePiece(props: ZombieProps): JSX.Element {
  const { zombie, rank, shown, crowd, isBesidePlant, isInThrong, isArriving, outlook } = props;
  const { id, type, hp, chilled, hypnotized, enraged } = zombie;
  const { health } = ZOMBIES[type];
  const damaged = isBattered(hp, health);
  const look = [type, chilled, hypnotized, enraged, damaged].join();
  const art = useMemo(() => {
    const drawing = (
      <ZombieArt type={type} chilled={chilled} hypnotized={hypnotized} enraged={enraged} damaged={damaged} />
    );
    return isInThrong ? <Snapshot id={look}>{drawing}</Snapshot> : drawing;
  }, [look, isInThrong]);
  const fate = outlook?.fates.get(id);
  const losing = outlook?.damage.get(id);
  const isTagged = rank === 0 || crowd <= MOST_TAGGED || (rank === 1 && losing !== undefined);
  return (
    <div
      class={classes(`on-tile piece zombie zombie-${type}`, { hypnotized, arriving: isArriving })}
      style={standOn(zombie, { '--aside': isBesidePlant ? 1 : 0, '--rank': rank, '--shown': shown, '--phase': id })}
      data-fate={fate}
    >
      <div class="sprite">{art}</div>
      {isTagged && (
        <div class="tag">
          {fate ? <FateMark fate={fate} /> : <Countdown turns={zombie.stepIn} until="step" />}
          <HealthBar hp={hp} most={health} losing={losing} />
        </div>
      )}
      {rank === 0 && crowd > MOST_TAGGED && <span class="crowd">×{crowd}</span>}
    </div>
  );
}
