import type { ComponentChildren, JSX } from 'preact';
import { Face, Limb, Plaster, rosette, Shadow, SOIL, Streak, WHITE } from '../parts.tsx';
import { PEA, type PlantLook, Stem } from './parts.tsx';

const PETALS = rosette(11, 21, 47);

export function Sunflower({ damaged }: PlantLook): JSX.Element {
  return (
    <>
      <Stem />
      <path d={PETALS} transform="translate(49 38) rotate(16)" fill="#ff9f1c" />
      <path d={PETALS} transform="translate(49 38)" fill="#ffd93b" />
      <circle cx="49" cy="38" r="20.5" fill="#e9a25b" />
      <Streak d="M36 28q4-6 11-7" color="#ffd9a0" />
      <Face x={49} y={38} mood={damaged ? 'worried' : 'happy'} />
      {damaged && <Plaster x={66} y={19} />}
    </>
  );
}

interface PeaProps extends PlantLook {
  readonly skin: string;
  readonly stripe: string;
  readonly children: ComponentChildren;
}

/** A pea with a drinking straw to shoot through. The straw turns to aim up the lawn when that stands upright. */
function Pea({ skin, stripe, damaged, children }: PeaProps): JSX.Element {
  return (
    <>
      <Stem />
      <circle cx="45" cy="42" r="25" fill={skin} />
      <Streak d="M26 52q5 9 15 11" color={WHITE} width={2} />
      {children}
      <Face x={49} y={43} mood={damaged ? 'worried' : 'fierce'} mouth={null} />
      <g class="art-straw">
        <rect x="52" y="49" width="36" height="9" rx="3" fill={WHITE} />
        <Streak d="M61 55.5l3-4M70 55.5l3-4M78 55.5l3-4" color={stripe} width={3.5} />
        <ellipse cx="88" cy="53.5" rx="4" ry="7" fill={stripe} />
      </g>
      {damaged && <Plaster x={28} y={54} />}
    </>
  );
}

export function Peashooter(look: PlantLook): JSX.Element {
  return (
    <Pea {...look} skin={PEA} stripe="#f0483e">
      <path d="M45 17q-1-9 7-11q5 0 4 4" />
      <path d="M23 30L8 23l3 10l11 1L9 42l9 4z" fill="#f0483e" />
      <path d="M27 24q18-4 36 0l4 7q-22-5-45 2z" fill="#f0483e" />
    </Pea>
  );
}

export function SnowPea(look: PlantLook): JSX.Element {
  return (
    <Pea {...look} skin="#a9e9ff" stripe="#3a7be0">
      <path d="M31 66l-9 14l10 3l6-15z" fill="#3a7be0" />
      <Limb d="M30 63q15 9 29 1" color="#3a7be0" width={6} />
      <circle cx="38" cy="5" r="7" fill={WHITE} />
      <path d="M22 29C22 4 62 0 66 26z" fill="#3a7be0" />
      <Streak d="M44 12v8M40.5 14l7 4M47.5 14l-7 4" color={WHITE} width={1.6} />
      <Limb d="M22 31q22-9 45-4" color={WHITE} width={5} />
    </Pea>
  );
}

export function WallNut({ damaged }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow width={36} />
      <path d="M50 10c8 6 29 10 29 38c0 20-10 32-29 32S21 68 21 48c0-28 21-32 29-38z" fill="#d9a066" />
      <Streak d="M50 14v13M38 22q-6 3-5 8M62 22q6 3 5 8M27 38q-2 5 0 9M73 38q2 5 0 9" color="#9c6238" />
      <Face x={51} y={43} mood={damaged ? 'worried' : 'happy'} scale={1.1} />
      <path d={damaged ? 'M16 64h36l5 7l8-2l4 9h15v15H16z' : 'M16 64h68v29H16z'} fill="#e2674a" />
      <Streak d="M19 78.5h48M38 67v11M28 79v11M50 79v11M72 81v9" color="#ffd9bd" width={2} />
      {damaged ? <Plaster x={66} y={24} /> : <Streak d="M62 67v11M67 78.5h14" color="#ffd9bd" width={2} />}
      <path d="M24 65a5.5 5.5 0 1 1 11 0q-5 5-11 0z" fill="#d9a066" />
      {!damaged && <path d="M65 65a5.5 5.5 0 1 1 11 0q-5 5-11 0z" fill="#d9a066" />}
    </>
  );
}

export function HypnoShroom(): JSX.Element {
  return (
    <>
      <Shadow />
      <path d="M35 48h30c4 12 9 25 6 36c-3 12-39 12-42 0c-3-11 2-24 6-36z" fill="#fff0dc" />
      <path d="M10 46C10 22 30 9 50 9s40 13 40 37c0 13-80 13-80 0z" fill="#b45cf0" />
      <Streak d="M50 32c4-3 7 3 2 6c-8 4-15-4-10-11c7-9 23-4 22 8c-1 13-21 16-30 5" color="#ffe3fb" width={3.5} />
      <Streak d="M21 40h0M77 42h0M73 27h0M28 26h0" color="#ff9de2" width={7} />
      <Face x={50} y={70} mood="asleep" mouth="M-4 6q4 5 8 0z" />
      <path d="M86 53l3 17" stroke-width="1.6" />
      <circle cx="90" cy="75" r="5.5" fill="#ffd93b" />
    </>
  );
}

export function PotatoMine({ damaged, dormant }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow width={36} />
      {!dormant && (
        <>
          <Limb d="M52 38q-3-12 8-16" color={WHITE} width={2.5} />
          <path d={rosette(7, 4.5, 20)} transform="translate(65 18)" fill="#ffd93b" stroke="#e2422e" />
        </>
      )}
      <g transform={dormant ? 'translate(0 14)' : undefined}>
        <path
          d={`M19 ${dormant ? 76 : 88}C10 52 28 36 52 36c22 0 37 16 30 ${dormant ? 40 : 52}z`}
          fill={dormant ? '#d8b884' : '#f0c27a'}
        />
        <Streak d="M30 48h0M70 50h0M75 58h0M26 56h0" color="#a9743f" width={3} />
        <Face x={51} y={dormant ? 56 : 61} mood={dormant ? 'asleep' : 'fierce'} scale={1.1} />
        {damaged && <Plaster x={34} y={44} />}
      </g>
      {dormant && <Limb d="M64 34h8l-8 9h8M78 18h11l-11 12h11" color={WHITE} width={2} />}
      <path d="M12 94q0-13 12-11q7-6 15-1q10-4 19 0q9-5 17 1q13-2 13 11z" fill={SOIL} />
    </>
  );
}
