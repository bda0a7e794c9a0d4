import type { JSX } from 'preact';
import { INK, Limb, Plaster, Shadow, SOIL, Streak, WHITE } from '../parts.tsx';
import { Head, skinOf, Walker, type ZombieLook } from './parts.tsx';

const BRASS = '#ffd93b';
const CURTAIN = '#ff7fa8';

/** It took the curtain rod with it, and after its jump has only the curtain left, as a cape. */
export function Vaulter(look: ZombieLook): JSX.Element {
  const sash = <Streak d="M62 58L42 77" color={WHITE} width={4} />;
  const cape = (
    <>
      <path d="M60 52q20 2 30 26l-9-1l-2 8l-14-7z" fill={CURTAIN} />
      <Streak d="M74 64h0M81 72h0M74 75h0" color={WHITE} width={3} />
    </>
  );
  return (
    <Walker {...look} shirt="#19b5a5" trousers="#19707a" pattern={sash} behind={look.vaulted && cape}>
      <path d="M66 22l9 4" stroke-width="3.5" />
      <path d="M28 21c-3-10 6-14 18-12c12-3 23 1 21 12c-5 5-13 3-19-2c-6 5-15 7-20 2z" fill="#3f3a8c" />
      <Streak d="M33 15q4 4 8 0M53 15q4 4 8 0" color={WHITE} width={1.8} />
      {!look.vaulted && (
        <>
          <path d="M9 12C0 18-3 32-5 46l8-3l5 6l9-7z" fill={CURTAIN} />
          <Streak d="M5 27h0M2 37h0M9 39h0" color={WHITE} width={3} />
          <Limb d="M9 4l19 86" color={BRASS} width={3.5} />
          <circle cx="8" cy="1" r="5.5" fill={BRASS} />
          <circle cx="21.5" cy="61" r="5" fill={skinOf(look)} />
        </>
      )}
    </Walker>
  );
}

const MOLE = '#6b5a7d';

/** The hood of a mole costume, with a bedside candle for a lamp. */
function MoleHood(): JSX.Element {
  return (
    <>
      <path d="M59 8V-1h8v11z" fill={WHITE} stroke-width="2" />
      <path d="M63-10q7 7 0 9q-7-2 0-9z" fill={BRASS} stroke="#e2422e" stroke-width="1.6" />
      <path d="M16 19C28 2 76-2 80 32q1 15-9 22l-6-5q5-14 0-23q-24-5-49-7z" fill={MOLE} />
      <circle cx="16" cy="18" r="5.5" fill="#ff9db0" />
      <path d="M35 14q3 3 6 0M24 13l-4-7M28 11l-1-7" stroke-width="1.8" />
      <Limb d="M54 8l18 5" color={BRASS} width={2} />
    </>
  );
}

function Spoon({ transform }: { readonly transform: string }): JSX.Element {
  return (
    <g transform={transform}>
      <Limb d="M0 14v-26" color="#d6e2ec" width={3} />
      <ellipse cy="-20" rx="8" ry="11" fill="#d6e2ec" />
      <Streak d="M-3-18q-1-5 2-7" color={WHITE} width={2.5} />
    </g>
  );
}

/** It dreams that it is a mole, and digs with a soup spoon. */
export function Digger(look: ZombieLook): JSX.Element {
  if (look.underground) return <Molehill {...look} />;
  const belly = <ellipse cx="52" cy="70" rx="10" ry="9" fill="#d9b8c9" stroke="none" />;
  return (
    <Walker {...look} shirt={MOLE} trousers={MOLE} pattern={belly}>
      <MoleHood />
      <Spoon transform="translate(19 62) rotate(-24)" />
      <circle cx="19" cy="62" r="5" fill={skinOf(look)} />
    </Walker>
  );
}

function Molehill(look: ZombieLook): JSX.Element {
  return (
    <>
      <Shadow width={44} />
      <Spoon transform="translate(20 76) rotate(-28)" />
      <g transform="translate(10 38) scale(.82)" stroke-width="3.1">
        <Head {...look} damaged={false} />
        <MoleHood />
      </g>
      <path d="M8 94q0-12 12-12q3-9 14-7q8-4 16 0q10-4 17 0q11-3 14 7q12 0 13 12z" fill={SOIL} />
      <Streak d="M24 88h3M42 83h0M55 88h4M72 84h0" color="#b98a5e" width={3} />
      <Limb d="M86 68h0M93 77h0" color={SOIL} width={2.5} />
      {look.damaged && <Plaster x={66} y={56} />}
    </>
  );
}

/** In a rabbit's ears, and as jumpy as one. */
export function Dodger(look: ZombieLook): JSX.Element {
  const fur = '#ffe9f1';
  const belly = <ellipse cx="52" cy="70" rx="10" ry="9" fill="#ff9db0" stroke="none" />;
  const tail = <path d="M68 68q5-6 10-1q7 1 4 8q0 7-8 5q-8 0-6-12z" fill={WHITE} />;
  return (
    <g transform="translate(5 9) scale(.9) rotate(5 50 92)" stroke-width="2.9">
      <Walker {...look} shirt={fur} trousers={fur} pattern={belly} behind={tail}>
        <path d="M35 14C24 2 24-16 32-18c9 0 15 16 14 30z" fill={fur} />
        <path d="M54 12C54-4 62-14 72-12c9 2 16 10 17 19c-7 1-13-3-17-8q-2 9-7 16z" fill={fur} />
        <Streak d="M39 8q-5-8-6-18M60 9q2-10 8-14" color="#ff9db0" width={4} />
        <path d="M24 27C24 0 78-2 80 32q1 15-9 22l-6-5q5-14-1-24q-20-6-40 2z" fill={fur} />
        <Streak d="M38 16h0M54 15h0" color={INK} width={3.5} />
        <Streak d="M44.5 18h3" color="#ff6f7d" width={3.5} />
      </Walker>
    </g>
  );
}

/** It walked through the kitchen door, and kept it. */
export function ScreenDoor(look: ZombieLook): JSX.Element {
  const checks = <Streak d="M56 58v20M64 58l1 19M44 73h23" color="#ffd9bd" width={2} />;
  return (
    <>
      <g transform="translate(11 0)">
        <Walker {...look} shirt="#e2674a" trousers="#5b5677" pattern={checks}>
          {['M34 15l8-4', 'M50 8h9', 'M66 12l7 6'].map((curler) => (
            <Limb key={curler} d={curler} color="#ff7fa8" width={6} />
          ))}
        </Walker>
      </g>
      <path d="M5 20l34 3v72L5 91z" fill="#ffffff50" />
      <Streak d="M14 24v40M21 24v40M28 25v40M8 32l28 2M8 40l28 2M8 48l28 2M8 56l28 2" color="#5b5677" width={1.1} />
      {look.damaged && <path d="M15 36l6 3l6-5l-1 9l4 6l-8-1l-6 6l1-9z" fill={INK} stroke-width="1.4" />}
      <path d="M3 18l37 3v75L3 92zM9 25v38l25 2V27z" fill="#f2c94c" fill-rule="evenodd" />
      <path d="M14 88V78q7-7 15 1v10z" fill="#c98a2b" stroke-width="1.8" />
      <circle cx="41" cy="71" r="5" fill={skinOf(look)} />
    </>
  );
}
