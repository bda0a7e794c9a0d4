import { campaignGiven, nextStop } from '../../app/campaign.ts';
import type { GameResult, GameSummary } from '../../app/records.ts';
import { builtInAddress, gameAddress, LEVELS } from '../lawn/addresses.ts';
import { builtInTitle, titleOfName } from '../lawn/titles.ts';
import { homeWords } from '../shell/words.ts';
import type { IconName } from '../ui/icon.tsx';

/** What a press on one of the home screen's cards leads to. */
export interface Step {
  readonly address: string;
  readonly action: string;
  readonly detail?: string | undefined;
  readonly icon?: IconName;
}

/** For a player who has been on the lawn: their unfinished game, or else the campaign's next level. */
export function lawnStep(results: readonly GameResult[], unfinished: readonly GameSummary[]): Step {
  const words = homeWords.value.lawn;
  const game = unfinished.find(({ kind }) => kind === 'lawn');
  if (game) {
    const detail = words.position(titleOfName(game.title), game.played);
    return { address: gameAddress(game.id), action: words.resume, detail };
  }
  const next = nextStop(campaignGiven(results));
  if (!next) return { address: LEVELS, action: words.levels };
  const action = next.number === 1 ? words.begin : words.goOn;
  return { address: builtInAddress(next.id), action, detail: words.stop(next.number, builtInTitle(next.id)) };
}
