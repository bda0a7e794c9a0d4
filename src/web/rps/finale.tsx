import type { JSX } from 'preact';
import { TrophyArt } from './portraits.tsx';
import './dialogs.css';

const CONFETTI = 18;

/** A trophy in confetti, or else the `winner` cheering. */
export function Finale({ winner }: { readonly winner?: JSX.Element | undefined }): JSX.Element {
  return (
    <div class="duel-finale">
      {!winner && Array.from({ length: CONFETTI }, (_, index) => <i key={index} style={{ '--index': index }} />)}
      {winner ?? <TrophyArt />}
    </div>
  );
}
