import type { JSX } from 'preact';
import type { OpponentName } from '../../rps/opponents/opponent.ts';
import { Face, Figure, INK, rosette, Shadow, Streak, WHITE } from '../art/parts.tsx';

function Die(): JSX.Element {
  return (
    <>
      <Shadow width={36} />
      <g transform="rotate(-9 50 54)">
        <rect x="15" y="15" width="72" height="74" rx="17" fill="#cfd8ee" />
        <rect x="15" y="15" width="72" height="65" rx="17" fill={WHITE} />
        <Streak d="M29 28h0M73 28h0M29 68h0M73 68h0" color="#f0483e" width={10} />
        <Face x={51} y={46} mood="happy" scale={1.3} />
      </g>
    </>
  );
}

function Chick(): JSX.Element {
  return (
    <>
      <Shadow width={32} />
      <path d="M24 52q-14-8-16 2q4 10 16 10zM76 52q14-8 16 2q-4 10-16 10z" fill="#ffc21f" />
      <ellipse cx="50" cy="48" rx="29" ry="31" fill="#ffe066" />
      <path d="M29 26C32 2 64-2 73 22l-9-3l-6 7l-8-7l-7 8l-7-6z" fill={WHITE} />
      <path d="M19 60l11 8l10-7l10 8l10-8l10 7l11-8c2 44-64 44-62 0z" fill={WHITE} />
      <Face x={50} y={42} mood="happy" mouth={null} scale={1.2} />
      <path d="M44 48q6-4 12 0l-6 8z" fill="#ff8a3c" stroke-width="2" />
    </>
  );
}

function CrystalBall(): JSX.Element {
  return (
    <>
      <Shadow width={32} />
      <circle cx="50" cy="44" r="36" fill="#b98cff" />
      <path d="M17 54q16-8 32 2t34-4a34 34 0 0 1-66 2z" fill="#9a66f2" stroke="none" />
      <Streak d="M23 36q2-11 11-17" color={WHITE} width={3.5} />
      <path d="M40 25q10-11 20 0q-10 10-20 0z" fill={WHITE} stroke-width="2" />
      <circle cx="50" cy="25" r="3" fill={INK} stroke="none" />
      <Face x={50} y={49} mood="fierce" scale={1.3} />
      <path d="M29 74q21 8 42 0l8 18H21z" fill="#ffc21f" />
      <path d={rosette(4, 9, 1)} transform="translate(89 14)" fill="#ffe066" stroke-width="1.6" />
      <path d={rosette(4, 6, 1)} transform="translate(9 72)" fill="#ffe066" stroke-width="1.6" />
    </>
  );
}

const PORTRAITS: Readonly<Record<OpponentName, () => JSX.Element>> = {
  random: Die,
  rookie: Chick,
  mindreader: CrystalBall,
};

export function Portrait({ opponent }: { readonly opponent: OpponentName }): JSX.Element {
  const Drawing = PORTRAITS[opponent];
  return (
    <Figure class="portrait">
      <Drawing />
    </Figure>
  );
}

export function TrophyArt(): JSX.Element {
  return (
    <Figure class="trophy">
      <Shadow width={30} />
      <path d="M26 18H8q-1 28 24 30v-7Q17 39 16 25h10zM74 18h18q1 28-24 30v-7q15-2 16-16H74z" fill="#ffb01f" />
      <path d="M44 60h12l3 20H41z" fill="#ffb01f" />
      <path d="M23 9h54c3 72-57 72-54 0z" fill="#ffd23f" />
      <Streak d="M30 16q0 5 .5 8" color={WHITE} width={3.5} />
      <rect x="29" y="78" width="42" height="14" rx="4" fill="#a5582f" />
      <Face x={50} y={33} mood="happy" scale={1.15} />
    </Figure>
  );
}
