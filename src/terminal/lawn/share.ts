import { freshSeed } from '../../core/random.ts';
import { makeCode } from '../../lawn/share.ts';
import { linkTo } from '../../lawn/share-link.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

interface ShareOptions {
  readonly seed?: string;
  readonly site?: string;
}

export async function shareLevel(terminal: Terminal, typed: string, { seed, site }: ShareOptions): Promise<void> {
  const choice = await openLevel(terminal, typed);
  const code = makeCode({ level: choice.level, seed: seed ?? choice.seed ?? freshSeed() });
  const link = site === undefined ? undefined : linkTo(code, site);
  await terminal.report({ code, link }, () => link ?? code);
}
