import type { CampaignId } from '../../lawn/campaign.ts';

/** The English names and tips are in the level files. */
export const campaign: Readonly<Record<CampaignId, { readonly name: string; readonly tip: string }>> = {
  'first-pea': {
    name: 'Il primo pisello',
    tip: 'Lo Sparapiselli spara lungo la sua corsia, a ogni turno. Piantane uno nella corsia dello zombie.',
  },
};
