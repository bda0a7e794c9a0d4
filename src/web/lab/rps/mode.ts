import { MODES } from '../../../rps/gestures.ts';
import { rememberedChoice } from '../../shell/settings.ts';

/** Regular unless chosen, as in the arena. */
export const mode = rememberedChoice('botMode', MODES, 'regular');
