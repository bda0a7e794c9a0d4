import type { JSX } from 'preact';
import { type CampaignStop, starTotal } from '../../../app/campaign.ts';
import { StarRow } from '../../ui/stars.tsx';
import { titleWords } from '../../words.ts';

export function StarTotal({ campaign }: { readonly campaign: readonly CampaignStop[] }): JSX.Element {
  const { earned, most } = starTotal(campaign);
  return (
    <span class="chip">
      <StarRow earned={1} most={1} label={titleWords.value.stars(earned, most)} />
      <span aria-hidden="true">
        {earned}/{most}
      </span>
    </span>
  );
}
