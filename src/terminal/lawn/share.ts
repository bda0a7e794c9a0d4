import { prospectOf } from '../../app/sharing.ts';
import { freshSeed } from '../../core/random.ts';
import { printable } from '../../i18n/format.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { hasOpenLanes } from '../../lawn/level/open-lanes.ts';
import { makeCode } from '../../lawn/share.ts';
import { linkTo } from '../../lawn/share-link.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

interface ShareOptions {
  readonly seed?: string;
  readonly site?: string;
}

/** Prints the code at once, and then warns if its level may be lost from the start. */
export async function shareLevel(terminal: Terminal, typed: string, options: ShareOptions): Promise<void> {
  const { level, seed: ownSeed } = await openLevel(terminal, typed);
  const seed = options.seed ?? ownSeed ?? freshSeed();
  const code = makeCode({ level, seed });
  const link = options.site === undefined ? undefined : linkTo(code, options.site);
  await terminal.report({ code, link }, () => printable(link ?? code));
  await terminal.flushed();

  const prospect = prospectOf(dealLevel(level, seed));
  if (prospect === 'winnable') return;
  const { sharing, builder } = terminal.words;
  const warning = [sharing.prospects[prospect], ...(hasOpenLanes(level) ? [builder.tryAnotherSeed(seed)] : [])];
  terminal.warn(warning.flatMap((sentence) => terminal.wrap(sentence)).join('\n'));
}
