import { endless } from './endless.ts';
import { lawn } from './lawn.ts';
import { levelMistakes } from './mistakes.ts';
import { occupants } from './occupants.ts';
import { problems } from './problems.ts';
import { rps } from './rps.ts';

export const games = { guest: 'Ospite', rps, lawn, endless, occupants, problems, levelMistakes };
