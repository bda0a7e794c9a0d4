import type { JSX } from 'preact';
import { MOST_STARS } from '../../lawn/campaign.ts';
import { StarRow } from '../ui/stars.tsx';
import { titleWords } from '../words.ts';

export function LevelStars({ earned }: { readonly earned: number }): JSX.Element {
  return <StarRow earned={earned} most={MOST_STARS} label={titleWords.value.stars(earned, MOST_STARS)} />;
}
