import type { titles as english } from '../en/titles.ts';
import { campaign } from './campaign.ts';

export const titles: typeof english = {
  classic: { level: 'Tre ondate', 'long-night': 'La lunga notte' },
  campaign,
  campaigns: { first: 'Corsia per corsia', second: 'Corsie incrociate' },
  daily: (date) => `Partita lunga ${date}`,
  tactic: (id) => `Tattica ${id}`,
  today: (date) => `Rompicapo del ${date}`,
  fresh: { easy: 'Prato facile', medium: 'Prato medio', hard: 'Prato difficile', expert: 'Prato per esperti' },
  stars: (earned, most) => `${earned} ${earned === 1 ? 'stella' : 'stelle'} su ${most}`,
};
