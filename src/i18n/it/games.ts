import { endless } from './endless.ts';
import { language } from './grammar.ts';
import { lawn } from './lawn.ts';
import { levelMistakes } from './mistakes.ts';
import { occupants } from './occupants.ts';
import { problems } from './problems.ts';
import { rps } from './rps.ts';
import { titles } from './titles.ts';

export const games = { language, titles, guest: 'Ospite', rps, lawn, endless, occupants, problems, levelMistakes };
