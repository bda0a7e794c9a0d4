import HANDS from 'virtual:hands';
import type { JSX } from 'preact';
import type { Gesture } from '../../rps/gestures.ts';
import { Figure, INK, Streak, WHITE } from '../art/parts.tsx';

export type Side = 'player' | 'computer';

interface HandProps {
  readonly gesture: Gesture;
  readonly side?: Side;
}

/** The computer has borrowed a zombie's arm, pyjamas and all. */
const LOOKS = {
  player: { skin: '#ffca28', shade: '#faa700', sleeve: '#f0572e', stripes: '#ff8a5c' },
  computer: { skin: '#c3bde8', shade: '#a198d6', sleeve: WHITE, stripes: '#4f7fd9' },
};

export function HandShape({ gesture, side = 'player' }: HandProps): JSX.Element {
  const { skin, shade, creases } = HANDS[gesture];
  const paint = (paths: readonly string[], fill: string): JSX.Element[] =>
    paths.map((path) => <path key={path} d={path} fill={fill} />);
  return (
    <g stroke={INK} stroke-linejoin="round">
      <g stroke-width="5">{paint(skin, INK)}</g>
      <g stroke="none">
        {paint(skin, LOOKS[side].skin)}
        {paint(shade, LOOKS[side].shade)}
        {paint(creases, INK)}
      </g>
    </g>
  );
}

export function Hand(props: HandProps): JSX.Element {
  return (
    <Figure class="hand" viewBox="0 0 128 128">
      <HandShape {...props} />
    </Figure>
  );
}

/** What brings each hand's wrist to the cuff. */
const POSES: Readonly<Record<Gesture, string>> = {
  rock: 'translate(8 20) scale(.86)',
  paper: 'translate(4 2)',
  scissors: 'translate(1 0)',
  lizard: 'rotate(52 64 64)',
  spock: 'translate(6 0)',
};

/** A hand that points up, on a sleeve that runs far out of the bottom of its box. */
export function Arm({ gesture, side }: Required<HandProps>): JSX.Element {
  const { sleeve, stripes } = LOOKS[side];
  return (
    <Figure viewBox="0 0 128 128">
      <path d="M37 126h54l14 260H23z" fill={sleeve} stroke-width="3.4" />
      <Streak d="M47 134l-8 250M64 134v250M81 134l8 250" color={stripes} width={6} />
      <g transform={POSES[gesture]}>
        <HandShape gesture={gesture} side={side} />
      </g>
      <rect x="31" y="115" width="66" height="19" rx="8" fill={WHITE} stroke-width="3.4" />
    </Figure>
  );
}
