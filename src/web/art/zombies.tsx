// The zombies are sleepwalkers in their night clothes. They face left, towards the house, until they are hypnotized.
import type { JSX } from 'preact';
import type { ZombieType } from '../../lawn/zombies.ts';
import { Figure, Limb, Streak, WHITE } from './parts.tsx';
import { Basic, Bucket, Football, Gargantuar, Newspaper } from './zombies/first-set.tsx';
import type { ZombieLook } from './zombies/parts.tsx';
import { Digger, Dodger, ScreenDoor, Vaulter } from './zombies/second-set.tsx';

/** Ice round the feet and a snowflake overhead, so that a chill shows without its colour. */
function Frost(): JSX.Element {
  return (
    <>
      <path d="M24 96l3-17l9 7l7-11l8 11l9-9l6 9l9-8l4 18z" fill="#dff6ff" />
      <Streak d="M31 91l1-4M44 90v-7M61 91v-6" color="#58b7f0" width={2} />
      <Limb d="M13 8v18M5 12.5l16 9M21 12.5l-16 9" color={WHITE} width={2} />
    </>
  );
}

const PICTURES: Readonly<Record<ZombieType, (look: ZombieLook) => JSX.Element>> = {
  basic: Basic,
  bucket: Bucket,
  football: Football,
  gargantuar: Gargantuar,
  newspaper: Newspaper,
  vaulter: Vaulter,
  digger: Digger,
  dodger: Dodger,
  screendoor: ScreenDoor,
};

export function ZombieArt({ type, ...look }: ZombieLook & { readonly type: ZombieType }): JSX.Element {
  const Picture = PICTURES[type];
  return (
    <Figure>
      <g transform={look.hypnotized ? 'matrix(-1 0 0 1 100 0)' : undefined}>
        <Picture {...look} />
        {look.chilled && <Frost />}
        {look.hypnotized && <path d="M86 24C70 13 78 1 86 9c8-8 16 4 0 15z" fill="#ff4f9a" />}
      </g>
    </Figure>
  );
}
