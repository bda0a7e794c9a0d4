import type { JSX } from 'preact';
import { INK, Limb, Shadow, Streak, WHITE } from '../parts.tsx';
import { Head, skinOf, Walker, type ZombieLook } from './parts.tsx';

export function Basic(look: ZombieLook): JSX.Element {
  const stripes = <Streak d="M44 58l-1 19M51 58v20M58 58l1 21M64 58l2 18" color="#4f7fd9" width={3} />;
  return (
    <Walker {...look} shirt={WHITE} trousers="#4f7fd9" pattern={stripes}>
      <path d="M46 12q-2-6-7-7M51 12q0-6 3-9M55 12q3-4 8-4" />
    </Walker>
  );
}

export function Bucket(look: ZombieLook): JSX.Element {
  const spots = <Streak d="M45 76h0M56 76h0M65 73h0M63 60h0" color={WHITE} width={3.5} />;
  return (
    <Walker {...look} shirt="#f2b134" trousers="#8a5a9e" pattern={spots}>
      <g transform="rotate(8 50 20)">
        <path d={look.damaged ? 'M27 22l6-24h20l4 7l6-3l-1 8l8 1l3 11z' : 'M27 22l6-24h34l6 24z'} fill="#9fb2c4" />
        <Streak d="M38 3l-3 14" color={WHITE} width={3} />
        <rect x="23" y="19" width="54" height="6" rx="3" fill="#d6e2ec" />
        <path d="M70 16c16 4 18 24 6 30" />
      </g>
    </Walker>
  );
}

export function Football(look: ZombieLook): JSX.Element {
  const ball = (
    <g transform="rotate(-35 73 70)">
      <path d="M59 70q14-17 28 0q-14 17-28 0z" fill="#a5582f" />
      <Streak d="M68 70h11M71 67.5v5M76 67.5v5" color={WHITE} width={1.6} />
    </g>
  );
  return (
    <g transform="rotate(-7 50 92)">
      <Walker {...look} shirt="#f0572e" trousers={WHITE} pattern={ball}>
        <path d="M54 63c0-13 21-13 21 0z" fill="#f0572e" />
        <path d="M22 26C24 0 78-2 80 32q1 14-6 19l-10-3l1-20q-20-7-43-2z" fill="#f0572e" />
        <Streak d="M33 16q18-12 36 2" color={WHITE} width={4.5} />
        <circle cx="72" cy="39" r="2.5" fill={INK} />
        <Limb d="M66 46q-22 12-44 0l2 9q16 8 32 0" color="#ffd93b" width={1.8} />
      </Walker>
    </g>
  );
}

export function Newspaper(look: ZombieLook): JSX.Element {
  const belt = <Streak d="M40 75h27M63 75l3 6" color="#ffd93b" width={3} />;
  return (
    <Walker {...look} shirt="#a8356b" trousers="#5b5677" pattern={belt}>
      <path d="M68 30q-5-9 3-12q8-3 9 4q7 4 0 9q-7 3-12-1zM27 24q-8-1-5-8q4-6 11-1z" fill={WHITE} />
      <path d="M27 27h18v15H27zM48 28h15v14H48zM45 33h3" stroke-width="2.2" />
      {look.enraged ? (
        <>
          <Limb d="M40 6l-2-6M50 4v-7M60 6l3-6" color="#ff5147" width={2.5} />
          <path d="M72 93l3-8l8 1l3-3l8 4l-2 7z" fill={WHITE} stroke-width="2" />
        </>
      ) : (
        <>
          <path d="M5 50l20 5l21-4v28l-21 5l-20-5z" fill={WHITE} />
          <path d="M25 55v29M30 68l11-2M30 73l11-2M30 78l7-1.5M10 72l10 2.5" stroke-width="1.5" />
          <path d="M30 61l11-2" stroke-width="4" />
          <path d="M10 57l10 2.5v9L10 66z" fill="#9fb2c4" stroke="none" />
          <circle cx="46" cy="69" r="4.5" fill={skinOf(look)} />
        </>
      )}
    </Walker>
  );
}

export function Gargantuar(look: ZombieLook): JSX.Element {
  const skin = skinOf(look);
  return (
    <>
      <Shadow width={40} />
      <Limb d="M30 32Q10 44 12 64" color={skin} width={14} />
      <circle cx="12" cy="70" r="10.5" fill={skin} />
      <Limb d="M40 76v10M68 76v10" color="#2f6f78" width={15} />
      <path d="M24 95q0-11 25-8v8zM54 95q0-11 25-8v8z" fill="#ff9db0" />
      <path d="M22 44C18 14 40 4 60 5c24 1 33 20 29 44c-2 22-10 33-34 33S24 68 22 44z" fill={skin} />
      <path d="M23 52q32 8 65 0c-2 20-10 30-33 30S26 70 23 52z" fill="#2f6f78" />
      <Limb d="M62 54q6-28 2-47" color="#2f6f78" width={5} />
      <path d="M38 63h15v11H38z" fill="#f2b134" stroke-width="1.8" />
      <g transform="translate(3 -2) scale(.76)" stroke-width="3.3">
        <Head {...look} />
        <path d="M27 24l17 3M49 28l13-3" stroke-width="5" />
        <path d="M27 20C32-6 72-10 88 14L72 25q-20-11-45-5z" fill="#f0483e" />
        <circle cx="89" cy="16" r="6" fill={WHITE} />
      </g>
      <Limb d="M78 32q14 16 5 33" color={skin} width={14} />
      <circle cx="80" cy="71" r="11" fill={skin} />
      <path d="M74 75v5M80 76v5M82 43l8 2M86 41l-1 6" stroke-width="1.6" />
    </>
  );
}
