import { endless } from './endless.ts';
import { language } from './grammar.ts';
import { pageHome } from './page-home.ts';
import { pageKeeping } from './page-keeping.ts';
import { pageShell } from './page-shell.ts';
import { titles } from './titles.ts';

/** All that the page's first screen says, and no more. */
export const firstScreen = { language, shell: pageShell, home: pageHome, keeping: pageKeeping, titles, endless };
