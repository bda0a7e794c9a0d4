// The board in words, for screen readers and for whoever wants the figures.
import { occupantsOf } from '../../app/occupants.ts';
import { say } from '../../i18n/format.ts';
import type { Tile } from '../../lawn/board.ts';
import type { News } from '../../lawn/digest.ts';
import type { Threat } from '../../lawn/forecast.ts';
import type { Tool } from '../../lawn/game.ts';
import { PLANTS, SUN_PERIOD } from '../../lawn/plants.ts';
import type { State } from '../../lawn/state.ts';
import type { View } from '../../lawn/view.ts';
import { gameWords, lawnWords } from '../words.ts';

/** Everything on a tile. Empty for an empty tile. */
export function describeOccupants(lawn: View, tile: Tile): string {
  return occupantsOf(lawn, tile).map(gameWords.value.occupants).join('; ');
}

export function describeTool(tool: NonNullable<Tool>): string {
  if (tool === 'shovel') return lawnWords.value.shovelEffect;
  const { plants, plantEffect } = gameWords.value.lawn;
  return `${plants[tool]}: ${plantEffect(tool, PLANTS[tool], SUN_PERIOD)}.`;
}

export function describeNews(news: readonly News[]): string {
  return news.map((item) => say(gameWords.value.lawn.news, item)).join(' ');
}

export function describeThreats(threats: readonly Threat[]): string {
  return threats.map(gameWords.value.lawn.threat).join(' ');
}

/** Empty while the game goes on. */
export function describeEnding({ status, turn }: State): string {
  return status === 'playing' ? '' : gameWords.value.lawn[status](turn);
}
