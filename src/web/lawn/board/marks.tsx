// The small signs that pieces carry. Each has a shape of its own, so none rests on its colour.
import type { JSX } from 'preact';
import type { Sidestep } from '../../../lawn/board.ts';
import type { Fate } from '../outlook.ts';
import './marks.css';

const SHAPES: Readonly<Record<Fate | Sidestep, string>> = {
  bites: 'M2 4h16v2l-2.7 4l-2.6-4l-2.7 4l-2.7-4l-2.6 4L2 6zM2 17v-6l2.7 3.5L7.3 11l2.7 3.5l2.7-3.5l2.6 3.5L18 11v6z',
  turns: 'M10 17.5C-4 8 4-1 10 6c6-7 14 2 0 11.5z',
  dies: 'M10 2c9 0 9 10 4.5 11.5V18h-9v-4.5C1 12 1 2 10 2zM7 7.5a2 2 0 1 0 .1 0zM13 7.5a2 2 0 1 0 .1 0zM8 15v3h1v-3zM11 15v3h1v-3z',
  up: 'M10 0l9 10h-6v9H7v-9H1z',
  down: 'M10 20l9-10h-6V1H7v9H1z',
};

export function Sign({ of: shape }: { readonly of: keyof typeof SHAPES }): JSX.Element {
  return (
    <svg class={`mark mark-${shape}`} viewBox="-2 -2 24 24" aria-hidden="true">
      <path d={SHAPES[shape]} fill-rule="evenodd" />
    </svg>
  );
}

interface CountdownProps {
  readonly turns: number;
  readonly until: 'step' | 'sun' | 'armed' | 'fuse';
}

export function Countdown({ turns, until }: CountdownProps): JSX.Element {
  return <span class={`mark mark-${until}`}>{turns}</span>;
}

export function Hit({ damage }: { readonly damage: number }): JSX.Element {
  return <span class="hit">−{damage}</span>;
}

interface HealthProps {
  readonly hp: number;
  readonly most: number;
  /** What the coming turn takes, shown hatched. */
  readonly losing?: number | undefined;
}

export function HealthBar({ hp, most, losing = 0 }: HealthProps): JSX.Element {
  return (
    <span class="health" style={{ '--now': hp / most, '--next': Math.max(0, hp - losing) / most }}>
      {hp}
    </span>
  );
}
