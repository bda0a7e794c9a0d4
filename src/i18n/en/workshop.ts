import { rungs } from './ladder.ts';
import { pageBuilder } from './page-builder.ts';
import { pageLab } from './page-lab.ts';
import { pageWorkbench } from './page-workbench.ts';
import { soundness } from './soundness.ts';

/** The page's builder and lab. */
export const workshop = { builder: pageBuilder, soundness, lab: pageLab, bench: pageWorkbench, rungs };
