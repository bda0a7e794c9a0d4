import type { JSX } from 'preact';
import { Face, Limb, Plaster, rosette, Shadow, SOIL, Streak, WHITE } from '../parts.tsx';
import { LEAF, PEA, type PlantLook } from './parts.tsx';

const SPARK = rosette(7, 4.5, 20);

/** It can't stand its own smell, and wears a clothes peg on its nose. */
export function Garlic({ damaged }: PlantLook): JSX.Element {
  const side = damaged ? 'q3 5 4 10q-9 1-7 8q-5 6 3 9q1 5 7 5' : 'c10 8 13 22 7 32';
  return (
    <>
      <Shadow width={33} />
      <Streak d="M16 44q-6-6 0-11t0-11M84 40q6-6 0-11t0-11" color="#f4ffb0" width={3.5} />
      <path d="M49 26C44 16 38 11 30 9c10-4 18 0 21 7c2-8 7-12 15-12c-7 6-10 13-11 22z" fill={LEAF} />
      <path
        d={`M44 22h14c0 14 10 19 20 26${side}C80 90 66 93 51 93S22 90 17 80c-6-10-3-24 7-32c10-7 20-12 20-26z`}
        fill="#fff6ea"
      />
      <Streak d="M48 30q-2 10-10 17M54 30q2 10 10 17M26 57q-7 14 2 27" color="#c79be0" />
      {!damaged && <Streak d="M76 57q7 14-2 27" color="#c79be0" />}
      <Face x={51} y={66} mood={damaged ? 'worried' : 'happy'} mouth="M-4 11q2-2 4 0t4 0q-1 4-4 4t-4-4z" scale={1.2} />
      <g transform="rotate(8 51 66)" stroke-width="1.4">
        <circle cx="51" cy="71" r="3.5" fill="#ffb3ae" />
        <path d="M44 46h5l2 13l2-13h5l-3 23h-8z" fill="#7cc4ff" />
        <path d="M47 62h8M51 60v10" />
      </g>
      {damaged && <Plaster x={32} y={47} />}
    </>
  );
}

/** A jack-in-the-flowerpot with a boxing glove. */
export function SpringBean({ damaged }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow />
      <Limb d="M36 74l22-5l-24-5l24-5l-20-6" color="#d6e2ec" width={2.8} />
      <path d="M31 80h32l-4 14H35z" fill="#e2674a" />
      <rect x="27" y="74" width="40" height="8" rx="3" fill="#f08a63" />
      <path d="M40 10q-2-8-13-8q1 10 13 8z" fill={LEAF} />
      <path d="M20 33C20 15 34 6 50 7c14 1 22 9 19 18c-2 6-3 8-1 14c3 10-6 16-21 16c-17 0-27-8-27-22z" fill="#4fd6b0" />
      <Streak d="M27 24q3-8 11-10" color={WHITE} width={3} />
      <Face x={45} y={32} mood={damaged ? 'worried' : 'happy'} />
      <Limb d="M60 47q8 6 14 1" color="#4fd6b0" width={3.5} />
      <g transform="rotate(-20 84 43)">
        <path d="M75 36c6-6 22-6 22 7s-16 13-22 7z" fill="#f0483e" />
        <path d="M78 35q3-8 10-3q1 5-5 6" fill="#f0483e" stroke-width="2" />
        <rect x="70" y="36" width="6" height="14" rx="2" fill={WHITE} stroke-width="2" />
      </g>
      {damaged && <Plaster x={58} y={14} />}
    </>
  );
}

/** A thistle that lies as low as a hedgehog. */
export function Spikeweed({ damaged }: PlantLook): JSX.Element {
  const back = damaged ? 'l-1-10l9 5l3-9l7 8l4-7l4 7' : 'l-3-21l13 13l5-21l8 19l10-16l1 18';
  return (
    <>
      <Shadow width={42} />
      <path d={`M12 90L1 79l14-2L5 60l17 6l1-5${back}l17-7l-5 18l17-1l-10 12l12 8z`} fill="#f4ffd6" />
      <path d="M12 92c-2-20 16-32 38-32s40 12 38 32z" fill="#2f9e7a" />
      <Streak d="M20 82l-2-7l6 3M80 82l2-7l-6 3" color="#b9f5c9" width={2} />
      <path d="M29 92c-2-14 7-23 21-23s23 9 21 23z" fill="#b9f5c9" stroke="none" />
      <Face x={50} y={78} mood={damaged ? 'worried' : 'fierce'} scale={0.95} />
      <path d="M8 95q4-7 13-3h58q9-4 13 3z" fill={SOIL} />
      <path d={rosette(8, 4.5, 15)} transform="translate(73 63)" fill="#d765e8" stroke-width="1.8" />
      {damaged && <Plaster x={26} y={70} />}
    </>
  );
}

/** One cherry whose stalk is its fuse. It holds its leaves over its ears. */
export function CherryBomb({ damaged, dormant }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow width={30} />
      <Limb d={dormant ? 'M50 34C48 12 62 4 70 11s0 14 12 13' : 'M50 34q-1-14 7-18'} color={LEAF} width={3} />
      {!dormant && <path d={SPARK} transform="translate(62 13) scale(1.15)" fill="#ffd93b" stroke="#e2422e" />}
      <path
        d="M50 34c12-13 33-1 33 24c0 22-16 35-33 35S17 80 17 58c0-25 21-37 33-24z"
        fill={dormant ? '#d8284f' : '#ff3450'}
      />
      <path d="M42 37q8 6 16 0M50 39v-8" />
      <Streak d="M26 50q2-9 10-11" color={WHITE} width={3.5} />
      <ellipse cx="50" cy="66" rx="21" ry="17" fill="#ff9aa5" stroke="none" />
      <Face x={50} y={63} mood={damaged ? 'worried' : dormant ? 'happy' : 'fierce'} scale={1.1} />
      <path d="M22 82C8 80 4 64 12 50c12 6 17 20 10 32zM78 82c14-2 18-18 10-32c-12 6-17 20-10 32z" fill={LEAF} />
      <Streak d="M14 60l6 15M86 60l-6 15" color="#8fe08a" width={2} />
      {damaged && <Plaster x={68} y={42} />}
    </>
  );
}

/** A campfire on birch logs, toasting a marshmallow. */
export function Torchwood({ damaged }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow width={38} />
      <g transform={damaged ? 'translate(7 12) scale(.85)' : undefined}>
        <path
          d="M46 80C24 80 13 64 17 46c2-8 4-14 3-22c6 3 9 7 11 11C33 20 42 12 42 1c14 7 20 17 20 29c4-2 6-6 7-11c8 12 10 22 9 32c-1 18-12 29-32 29z"
          fill="#ff7a2e"
        />
        <path
          d="M47 77c-15 0-23-9-22-21c0-6 3-9 7-11c8-2 12-11 14-20c7 6 8 14 11 18c8 1 13 6 13 14c0 12-8 20-23 20z"
          fill="#ffd93b"
          stroke="none"
        />
        <Face x={47} y={56} mood={damaged ? 'worried' : 'happy'} />
      </g>
      <path d="M72 68l15-32" />
      <rect x="81" y="22" width="14" height="16" rx="4" transform="rotate(24 88 30)" fill={damaged ? SOIL : WHITE} />
      <Limb d="M20 77l58 11" color="#d9a066" width={10} />
      <Limb d="M76 76L20 88" color="#fff0dc" width={10} />
      <path d="M38 80l1 4M52 85l-1-4M65 74l1 4" stroke-width="2" />
      <circle cx="19" cy="88" r="6.5" fill="#e9a25b" />
      <path d="M19 88h0" stroke-width="3.5" />
      {damaged && <Plaster x={58} y={80} />}
    </>
  );
}

/** From the bottom of the pod up: where each pea sits, where its straw points, and the straw's stripe. */
const TRIPLETS = [
  { x: 44, y: 71, angle: 16, stripe: '#3a7be0' },
  { x: 41, y: 47, angle: 0, stripe: '#ffb01c' },
  { x: 44, y: 22, angle: -22, stripe: '#f0483e' },
];

/** Three peas in one pod, with a straw each. */
export function Threepeater({ damaged }: PlantLook): JSX.Element {
  return (
    <>
      <Shadow />
      <path d="M44 1q-8-5-13 1" />
      <path d="M46 0C22 6 13 28 13 48s10 40 32 45c14-10 19-26 19-45S60 10 46 0z" fill={LEAF} />
      <Streak d="M21 34q-4 16 1 31" color="#8fe08a" width={2} />
      <path d="M32 94q13-12 27 0z" fill={SOIL} />
      {TRIPLETS.map(({ x, y, angle, stripe }) => (
        <g key={y} transform={`translate(${x} ${y})`}>
          <circle r="15.5" fill={PEA} />
          <Face x={1} y={-1} mood={damaged ? 'worried' : 'fierce'} mouth={null} scale={0.68} />
          <g transform={`translate(3 6.5) rotate(${angle})`} stroke-width="2.2">
            <g class="art-short-straw">
              <rect y="-3.5" width="36" height="7" rx="2.5" fill={WHITE} />
              <Streak d="M10 1.3l2-2.6M19 1.3l2-2.6M27 1.3l2-2.6" color={stripe} width={3} />
              <ellipse cx="37" rx="3.2" ry="5.5" fill={stripe} />
            </g>
          </g>
        </g>
      ))}
      {damaged && <Plaster x={22} y={62} />}
    </>
  );
}
