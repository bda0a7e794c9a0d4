import type { firstScreen as english } from '../en/first-screen.ts';
import { pageHome } from './page-home.ts';
import { pageKeeping } from './page-keeping.ts';
import { pageShell } from './page-shell.ts';

export const firstScreen: typeof english = {
  shell: pageShell,
  home: pageHome,
  keeping: pageKeeping,
};
