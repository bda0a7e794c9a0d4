// A turn's events as short-lived pictures. Each is invisible once its animation is over or has been cut short.
import type { ComponentChildren, JSX } from 'preact';
import { HOUSE, type Tile } from '../../../lawn/board.ts';
import type { LawnEvent, ZombieRef } from '../../../lawn/events.ts';
import { PLANTS } from '../../../lawn/plants.ts';
import { Figure, rosette, SOIL } from '../../art/parts.tsx';
import { PlantArt } from '../../art/plants.tsx';
import { MowerArt, SunArt } from '../../art/props.tsx';
import { ZombieArt } from '../../art/zombies.tsx';
import { type Shot, stepsIn, tileKey } from '../outlook.ts';
import { Sign } from './marks.tsx';
import { standOn } from './place.ts';
import './effects.css';

interface Effect {
  /** Its class in effects.css. */
  readonly name: string;
  readonly at: Tile;
  /** Where it sets out from. */
  readonly from?: Tile;
  /** In tiles beyond its own. */
  readonly radius?: number;
  readonly picture?: ComponentChildren;
}

const WHERE_SUN_FALLS: Tile = { x: 3.5, y: 0.5 };

export function Effects({ events }: { readonly events: readonly LawnEvent[] }): JSX.Element {
  const steps = events.flatMap(stepsIn).reverse();
  const origins = new Map(steps.map(([{ id }, , from]) => [id, from]));
  // One of a kind on a tile is all that can be seen, however large the crowd.
  const effects = new Map(
    events
      .flatMap((event) => effectsOf(event, origins))
      .map((effect) => [`${effect.name} ${tileKey(effect.at)} ${tileKey(effect.from ?? effect.at)}`, effect]),
  );
  return (
    <>
      {[...effects].map(([key, { name, at, from = at, radius = 0, picture }]) => (
        <div
          key={key}
          class={`on-tile effect effect-${name}`}
          style={standOn(at, { '--from-x': from.x, '--from-y': from.y, '--radius': radius })}
        >
          <div>{picture}</div>
        </div>
      ))}
    </>
  );
}

/** `origins` has where each zombie that moved in this turn set out from. */
function effectsOf(event: LawnEvent, origins: ReadonlyMap<number, Tile>): Effect[] {
  switch (event.kind) {
    case 'placed':
      return [{ name: 'dust', at: event.plant }];
    case 'removed':
      return [{ name: 'dug', at: event.plant, picture: <PlantArt type={event.plant.type} /> }];
    case 'plant-eaten':
      return [{ name: 'eaten', at: event.plant, picture: <PlantArt type={event.plant.type} damaged /> }];
    case 'sun-fell':
      return [sunEffect(WHERE_SUN_FALLS, event.amount)];
    case 'sun-made':
      return [sunEffect(event.plant, event.amount)];
    case 'shot':
      return [...flightOf(event), { name: 'splat', at: event.zombie, picture: <Burst fill="#eaffc4" /> }];
    case 'bit-plant':
    case 'bit-zombie':
      return [{ name: 'chomp', at: event.zombie, picture: <Sign of="bites" /> }];
    case 'hypnotized':
      return [{ name: 'chomp', at: event.zombie, picture: <Sign of="turns" /> }];
    case 'died':
      return [ghostOf(event.zombie, 'fallen', origins)];
    case 'left':
      return [{ name: 'eaten', at: event.zombie, picture: <ZombieArt type={event.zombie.type} hypnotized /> }];
    case 'exploded':
      return [
        { name: 'eaten', at: event.plant, picture: <PlantArt type={event.plant.type} /> },
        { name: 'blast', at: event.plant, radius: event.radius ?? 0, picture: <Burst fill="#ff7a2e" /> },
      ];
    case 'sidestepped':
      return [{ name: 'dust late', at: { x: event.zombie.x, y: event.fromLane } }];
    case 'vaulted':
      return [{ name: 'pole', at: event.plant }];
    case 'surfaced':
      return [{ name: 'earth', at: event.zombie, picture: <Burst fill={SOIL} /> }];
    case 'sprang':
      return [{ name: 'sprung', at: event.plant, picture: <PlantArt type={event.plant.type} /> }];
    case 'spiked':
      return [{ name: 'earth', at: event.plant, picture: <Burst fill="#f4ffd6" /> }];
    case 'mowed':
      return [
        ...event.zombies.map((zombie) => ghostOf(zombie, 'fallen mown', origins)),
        { name: 'mower', at: { x: HOUSE, y: event.y }, picture: <MowerArt /> },
      ];
    default:
      return [];
  }
}

/** A pea that passes a Torchwood flies on from there in flames. */
function flightOf({ plant, zombie, through }: Shot): Effect[] {
  const kind = PLANTS[plant.type];
  const pea = kind.role === 'shooter' && kind.chills ? 'pea icy' : 'pea';
  if (!through) return [{ name: pea, at: zombie, from: plant }];
  return [
    { name: `${pea} first-half`, at: through, from: plant },
    { name: 'pea blazing', at: zombie, from: through },
  ];
}

function ghostOf(zombie: ZombieRef, name: string, origins: ReadonlyMap<number, Tile>): Effect {
  const from = origins.get(zombie.id) ?? zombie;
  return { name, at: zombie, from, picture: <ZombieArt type={zombie.type} damaged /> };
}

function sunEffect(at: Tile, amount: number): Effect {
  const picture = (
    <>
      <SunArt />
      <b>+{amount}</b>
    </>
  );
  return { name: 'sun', at, picture };
}

const BURST = rosette(11, 50, 8);

function Burst({ fill }: { readonly fill: string }): JSX.Element {
  return (
    <Figure>
      <path d={BURST} transform="translate(50 50)" fill={fill} />
      <path d={BURST} transform="translate(50 50) rotate(16) scale(.6)" fill="#ffe24d" stroke="none" />
    </Figure>
  );
}
