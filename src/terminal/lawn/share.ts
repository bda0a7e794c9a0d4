import { reseeded } from '../../app/challenges.ts';
import { prospectOf } from '../../app/sharing.ts';
import { freshSeed } from '../../core/ids.ts';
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
  readonly beat?: number;
  readonly name?: string;
}

/** Prints the code at once, and then warns if its level may be lost from the start. */
export async function shareLevel(terminal: Terminal, typed: string, options: ShareOptions): Promise<void> {
  const { beat, name = null } = options;
  const { level, source, seed = freshSeed() } = reseeded(await openLevel(terminal, typed), options.seed);
  const challenge = beat ? { player: name, hinted: false, turns: beat, mowersUsed: 0 } : source.challenge;
  const code = makeCode({ level, seed, challenge });
  const link = options.site === undefined ? undefined : linkTo(code, options.site);
  await terminal.report({ code, link }, () => printable(link ?? code));
  await terminal.flushed();

  const prospect = prospectOf(dealLevel(level, seed));
  if (prospect === 'winnable') return;
  const { sharing, builder } = terminal.words;
  const warning = [sharing.prospects[prospect], ...(hasOpenLanes(level) ? [builder.tryAnotherSeed(seed)] : [])];
  terminal.warn(warning.flatMap((sentence) => terminal.wrap(sentence)).join('\n'));
}
