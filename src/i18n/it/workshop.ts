import type { workshop as english } from '../en/workshop.ts';
import { rungs } from './ladder.ts';
import { pageBuilder } from './page-builder.ts';
import { pageLab } from './page-lab.ts';
import { pageWorkbench } from './page-workbench.ts';
import { soundness } from './soundness.ts';

export const workshop: typeof english = { builder: pageBuilder, soundness, lab: pageLab, bench: pageWorkbench, rungs };
