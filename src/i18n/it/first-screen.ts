import type { firstScreen as english } from '../en/first-screen.ts';
import { endless } from './endless.ts';
import { language } from './grammar.ts';
import { pageHome } from './page-home.ts';
import { pageKeeping } from './page-keeping.ts';
import { pageShell } from './page-shell.ts';
import { titles } from './titles.ts';

export const firstScreen: typeof english = {
  language,
  shell: pageShell,
  home: pageHome,
  keeping: pageKeeping,
  titles,
  endless,
};
