// The three of the title, for the home screen.
import type { JSX } from 'preact';
import { Face, Figure, Limb, Shadow, Streak, WHITE } from './parts.tsx';

export function RockArt(): JSX.Element {
  return (
    <Figure>
      <Shadow width={40} />
      <path d="M10 76l6-30l20-20l30-3l20 20l6 32l-12 17H24z" fill="#aab2c8" />
      <Streak d="M22 48l16-15l12-1" color="#e6ebf5" width={3.5} />
      <Streak d="M76 50l3 18l-7 14M20 74l7 8" color="#7d85a3" />
      <path d="M54 24l12-1l12 12q-7 6-12-1q-9 2-12-10z" fill="#7ec64f" />
      <Face x={50} y={60} mood="fierce" scale={1.35} />
    </Figure>
  );
}

export function PaperArt(): JSX.Element {
  return (
    <Figure>
      <Shadow width={34} />
      <path d="M22 8h42l17 17q-5 34 1 66H20q7-40 2-83z" fill={WHITE} />
      <path d="M64 8v17h17z" fill="#d9e6f5" />
      <Streak d="M32 22h22M32 31h26M32 73h38M31 82h26" color="#9fc4f0" />
      <Face x={51} y={49} mood="happy" scale={1.3} />
    </Figure>
  );
}

export function ScissorsArt(): JSX.Element {
  return (
    <Figure>
      <Shadow width={34} />
      <path d="M38 52Q22 30 24 3q22 16 34 40zM62 52Q78 30 76 3Q54 19 42 43z" fill="#d6e2ec" />
      <Limb
        d="M40 64c-26 2-26 26-9 26c12 0 14-14 9-26zM60 64c26 2 26 26 9 26c-12 0-14-14-9-26z"
        color="#f0483e"
        width={5}
      />
      <circle cx="50" cy="52" r="19" fill="#ff8a76" />
      <Face x={50} y={51} mood="fierce" scale={0.95} />
    </Figure>
  );
}
