import { pageHome } from './page-home.ts';
import { pageKeeping } from './page-keeping.ts';
import { pageShell } from './page-shell.ts';

/** All that the page's first screen says, and no more. */
export const firstScreen = { shell: pageShell, home: pageHome, keeping: pageKeeping };
