import { MODES } from '../../../rps/gestures.ts';
import { remembered } from '../../shell/settings.ts';

/** Regular unless chosen, as in the arena. */
export const mode = remembered('botMode', (kept) => MODES.find((known) => known === kept) ?? 'regular');
