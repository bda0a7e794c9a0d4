// What makes the characters one family: one ink, one line weight and one way of drawing eyes, in a 100 × 100 box.
import type { ComponentChildren, JSX } from 'preact';
import './art.css';

export const INK = '#2b2140';
export const WHITE = '#fffdf5';
export const SOIL = '#7a4e35';
const LINE = 2.6;

interface FigureProps {
  readonly class?: string | undefined;
  readonly viewBox?: string;
  readonly children: ComponentChildren;
}

/** Pictures are decoration: whatever shows one also names it in words. */
export function Figure({ class: extra = '', viewBox = '0 0 100 100', children }: FigureProps): JSX.Element {
  return (
    <svg class={`art ${extra}`} viewBox={viewBox} aria-hidden="true">
      <g fill="none" stroke={INK} stroke-width={LINE} stroke-linecap="round" stroke-linejoin="round">
        {children}
      </g>
    </svg>
  );
}

export function Shadow({ width = 26 }: { readonly width?: number }): JSX.Element {
  return <ellipse cx="51" cy="93" rx={width} ry="5.5" fill={INK} opacity=".22" stroke="none" />;
}

interface StrokeProps {
  readonly d: string;
  readonly color: string;
  readonly width?: number;
}

/** An outlined tube: an arm, a leg, a stem or a handle. */
export function Limb({ d, color, width = 7 }: StrokeProps): JSX.Element {
  return (
    <>
      <path d={d} stroke-width={width + 2 * LINE} />
      <path d={d} stroke={color} stroke-width={width} />
    </>
  );
}

/** A line without an outline: a highlight, a vein or a stripe. */
export function Streak({ d, color, width = LINE }: StrokeProps): JSX.Element {
  return <path d={d} stroke={color} stroke-width={width} />;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface FaceProps extends Point {
  readonly mood: 'happy' | 'worried' | 'asleep' | 'fierce';
  /** The mouth's path about the face's centre, or null where something covers it. */
  readonly mouth?: string | null;
  readonly scale?: number;
}

const MOUTHS = {
  happy: 'M-5 5q5 1.5 10 0q-1 6-5 6t-5-6z',
  worried: 'M-4 10q4-6 8 0z',
  asleep: 'M-2 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  fierce: 'M-6 6q6 2 12-1q-1 6-6 6q-4 0-6-5z',
};

const BROWS = { happy: '', worried: 'M-13-7l7-3M13-7l-7-3', asleep: '', fierce: 'M-13-9l8 3M13-9l-8 3' };

/** The face of everything that is on the player's side. */
export function Face({ x, y, mood, mouth = MOUTHS[mood], scale = 1 }: FaceProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke-width="2">
      <path d="M-15 5h2M13 5h2" stroke="#ff6f7d" stroke-width="5" opacity=".6" />
      {mood === 'asleep' ? (
        <path d="M-12-1q4 4 8 0M4-1q4 4 8 0" />
      ) : (
        <>
          <path d="M-8.5-2v2M8.5-2v2" stroke-width="6.5" />
          <path d="M-7.5-2.8h0M9.5-2.8h0" stroke={WHITE} stroke-width="2.4" />
        </>
      )}
      <path d={BROWS[mood]} />
      {mouth && <path d={mouth} fill="#a12d4d" />}
    </g>
  );
}

/** A sticking plaster, for whatever has lost half its health. */
export function Plaster({ x, y }: Point): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) rotate(-30)`} stroke-width="1.8">
      <rect x="-10" y="-4" width="20" height="8" rx="4" fill="#ffe0b8" />
      <path d="M-3-4v8M3-4v8" />
    </g>
  );
}

/** The path of a star, a flower or a burst: `points` tips about the origin, joined by curves through `inner`. */
export function rosette(points: number, inner: number, outer: number): string {
  const at = (step: number, radius: number): string => {
    const angle = (step / points) * 2 * Math.PI;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(-Math.cos(angle) * radius).toFixed(1)}`;
  };
  const tips = Array.from({ length: points }, (_, tip) => `Q${at(tip + 0.5, outer)} ${at(tip + 1, inner)}`);
  return `M${at(0, inner)}${tips.join('')}z`;
}
