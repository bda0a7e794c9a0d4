import HANDS from 'virtual:hands';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Gesture } from '../../rps/gestures.ts';
import { Figure, INK, Streak, WHITE } from '../art/parts.tsx';

interface HandProps {
  readonly gesture: Gesture;
  readonly side?: keyof typeof LOOKS;
}

/** The computer has borrowed a zombie's arm, pyjamas and all. */
const LOOKS = {
  player: { skin: '#ffca28', shade: '#faa700', sleeve: '#f0572e', stripes: '#ff8a5c' },
  computer: { skin: '#c3bde8', shade: '#a198d6', sleeve: WHITE, stripes: '#4f7fd9' },
};

export function HandShape({ gesture, side = 'player' }: HandProps): JSX.Element {
  const { skin, shade, creases } = HANDS[gesture];
  const clipId = useId();
  const paint = (paths: readonly string[], fill?: string): JSX.Element[] =>
    paths.map((path) => <path key={path} d={path} fill={fill} />);
  return (
    <g stroke={INK} stroke-linejoin="round">
      {/* Noto paints its shading over the hand's edge, and cuts it back. */}
      <clipPath id={clipId}>{paint(skin)}</clipPath>
      <g stroke-width="6">{paint(skin, LOOKS[side].skin)}</g>
      <g stroke="none" clip-path={`url(#${clipId})`}>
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
