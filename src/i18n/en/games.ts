import { lawn } from './lawn.ts';
import { levelMistakes } from './mistakes.ts';
import { problems } from './problems.ts';
import { rps } from './rps.ts';

export const games = { guest: 'Guest', rps, lawn, problems, levelMistakes };
