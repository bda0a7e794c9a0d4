// Everything in the garden that is neither a plant nor a zombie.
import type { JSX } from 'preact';
import { Face, Figure, INK, Limb, rosette, Shadow, Streak, WHITE } from './parts.tsx';

export function SunArt(): JSX.Element {
  return (
    <Figure>
      <path d={rosette(10, 31, 64)} transform="translate(50 50)" fill="#ff9f1c" />
      <circle cx="50" cy="50" r="30" fill="#ffe24d" />
      <Streak d="M29 40q4-11 15-14" color={WHITE} width={3.5} />
      <Face x={50} y={50} mood="happy" scale={1.35} />
    </Figure>
  );
}

export function MowerArt(): JSX.Element {
  return (
    <Figure>
      <Shadow width={38} />
      <Limb d="M28 62L14 26H5" color="#9fb2c4" width={3.5} />
      <rect x="40" y="35" width="26" height="16" rx="5" fill="#5b5677" />
      <Streak d="M47 40v5M53 40v5M59 40v5" color="#d6e2ec" width={2} />
      <path d="M17 82V66q0-19 20-19h28q25 2 28 35z" fill="#f0483e" />
      <Streak d="M24 61q2-7 10-8" color="#ffb1a0" width={3} />
      <Face x={59} y={63} mood="fierce" />
      {[30, 80].map((x) => (
        <g key={x}>
          <circle cx={x} cy="85" r="9" fill={INK} />
          <circle cx={x} cy="85" r="4" fill="#ffd93b" stroke="none" />
        </g>
      ))}
    </Figure>
  );
}

export function ShovelArt(): JSX.Element {
  return (
    <Figure>
      <g transform="rotate(24 50 50)">
        <Limb d="M50 20v28" color="#d9a066" />
        <Limb d="M39 4h22q0 15-11 16Q39 19 39 4z" color="#f0483e" width={4} />
        <path d="M27 46h46v20q0 21-23 32Q27 87 27 66z" fill="#c5d5e3" />
        <Streak d="M33 52v8" color={WHITE} width={3} />
        <Face x={50} y={66} mood="happy" />
      </g>
    </Figure>
  );
}

/** Its windows are its eyes, and the door is its mouth. */
export function HouseArt({ alarmed = false }: { readonly alarmed?: boolean }): JSX.Element {
  return (
    <Figure>
      <g stroke-width="1.8">
        <Shadow width={44} />
        <path d="M68 30V10h11v28z" fill="#e2674a" />
        <rect x="66" y="7" width="15" height="5" rx="2" fill="#ffd9bd" />
        <path d="M15 93l2-48l33-28l33 28l2 48z" fill="#fff0dc" />
        <path d="M50 6L5 44q0 8 8 7l37-29l37 29q8 1 8-7z" fill="#e0503f" />
        <Streak d="M18 40l9-7.5M33 27.5l9-7.5M60 21l9 7.5M75 34l8 6.5" color="#ff9a7d" width={2} />
        <circle cx="50" cy="36" r="4.5" fill="#ffe98a" />
        {[24, 58].map((x) => (
          <g key={x} transform={`translate(${x} 48)`}>
            <path d="M0 18V9a9 9 0 0 1 18 0v9z" fill="#ffe98a" />
            <path d="M11.5 9v2" stroke-width={alarmed ? 3.5 : 7} />
            {!alarmed && <Streak d="M12.5 8h0" color={WHITE} width={2.4} />}
            <rect x="-2" y="18" width="22" height="4" rx="2" fill="#2f9e55" />
          </g>
        ))}
        <Streak d="M23 76h4M73 76h4" color="#ffb3ae" width={5} />
        <path
          d={alarmed ? 'M41 93V80a9 9 0 0 1 18 0v13z' : 'M42 93V82a8 8 0 0 1 16 0v11z'}
          fill={alarmed ? INK : '#2f8f9e'}
        />
        <Streak d="M54 85h0" color="#ffd93b" />
        <path d="M6 94q-2-10 7-10q6-6 11 1q7 1 5 9zM72 94q-2-8 6-8q5-7 11-1q8 0 6 9z" fill="#2f9e55" />
      </g>
    </Figure>
  );
}
