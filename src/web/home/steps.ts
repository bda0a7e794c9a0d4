import { unfinishedGames } from '../../app/players.ts';
import type { GameSummary } from '../../app/records.ts';
import type { Store } from '../../app/store.ts';
import { Days, isDecided } from '../../app/tactics/days.ts';
import type { Player } from '../../core/schemas.ts';
import type { CampaignId } from '../../lawn/campaign.ts';
import { builtInAddress, LEVELS } from '../lawn/addresses.ts';
import { href } from '../shell/router.ts';
import { homeWords, withWords } from '../shell/words.ts';
import { TODAY } from '../tactics/addresses.ts';
import type { Step } from './lawn-step.ts';

const FIRST_LEVEL: CampaignId = 'first-pea';

export type Steps = Readonly<Record<'today' | 'lawn' | 'rps', Step>>;

interface Progress {
  readonly days: Days;
  readonly lawn?: (() => Step) | undefined;
  readonly match?: GameSummary | undefined;
  readonly hasHadMatch?: boolean;
}

export async function readProgress(store: Store, who: Player): Promise<Progress> {
  const [results, games, tries, { mode }] = await Promise.all([
    store.listResults(who),
    unfinishedGames(store, who),
    store.listTries(who),
    store.getSettings(),
  ]);
  // A newcomer fetches no level, nor what reads one.
  const levels = [...results, ...games].some(({ kind }) => kind === 'lawn')
    ? await withWords(import('./lawn-step.ts'))
    : undefined;
  return {
    days: new Days(tries),
    lawn: levels && (() => levels.lawnStep(results, games)),
    match: games.find(({ kind }) => kind === 'rps'),
    hasHadMatch: mode !== undefined,
  };
}

/** Without progress, a newcomer's: each leads straight to a first move. */
export function stepsFor({ days, lawn, match, hasHadMatch }: Progress = { days: new Days([]) }): Steps {
  const words = homeWords.value;
  const streak = days.streak.current;
  const isDone = isDecided(days.statusOf(days.today));
  return {
    today: {
      address: TODAY,
      action: isDone ? words.today.result : words.today.play,
      detail: streak > 0 ? words.today.streak(streak) : undefined,
      icon: isDone ? 'check' : 'play',
    },
    lawn: lawn?.() ?? { address: builtInAddress(FIRST_LEVEL), action: words.lawn.begin },
    rps: match
      ? { address: href('rps', match.id), action: words.rps.resume(match.played) }
      : { address: hasHadMatch ? href('rps') : href('rps', 'now'), action: words.rps.play },
  };
}

/** For when the store can't say how far the player has come. */
export function plainSteps(): Steps {
  return {
    ...stepsFor({ days: new Days([]), hasHadMatch: true }),
    lawn: { address: LEVELS, action: homeWords.value.lawn.levels },
  };
}
