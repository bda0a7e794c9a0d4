import type { JSX } from 'preact';
import { Icon } from './icon.tsx';

interface StarsProps {
  readonly earned: number;
  readonly most: number;
  readonly label: string;
}

/** Solid stars for those earned, and hollow ones for the rest. */
export function StarRow({ earned, most, label }: StarsProps): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: most }, (_, index) => (
        <span key={index} class={index < earned ? 'star-earned' : undefined} style={{ '--index': index }}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
