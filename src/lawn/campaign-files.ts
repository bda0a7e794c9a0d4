import firstPea from '../../levels/campaign/first-pea.xml?raw';

/** The campaign's level files by id, in the order of play. */
export const CAMPAIGN_FILES = {
  'first-pea': firstPea,
};
