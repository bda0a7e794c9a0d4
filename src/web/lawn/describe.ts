// The board in words, for screen readers and for whoever wants the figures.
import { say } from '../../i18n/format.ts';
import type { Tile } from '../../lawn/board.ts';
import type { News } from '../../lawn/digest.ts';
import type { Threat } from '../../lawn/forecast.ts';
import type { Tool } from '../../lawn/game.ts';
import { PLANTS, SUN_PERIOD } from '../../lawn/plants.ts';
import type { State } from '../../lawn/state.ts';
import type { PlantView, View, ZombieView } from '../../lawn/view.ts';
import { gameWords } from '../shell/game-words.ts';
import { lawnWords } from './words.ts';

function describePlant({ type, hp, sunIn, armedIn }: PlantView): string {
  const { traits } = lawnWords.value;
  const { plants, inTurns } = gameWords.value.lawn;
  const details = [
    traits.health(hp),
    sunIn !== undefined && traits.sun(inTurns(sunIn)),
    armedIn !== undefined && traits.armed(armedIn === 0 ? '' : inTurns(armedIn)),
  ];
  return `${plants[type]} (${details.filter(Boolean).join(', ')})`;
}

function describeZombie({ type, hp, stepIn, chilled, hypnotized, enraged }: ZombieView): string {
  const { traits } = lawnWords.value;
  const { zombies, inTurns } = gameWords.value.lawn;
  const details = [
    traits.health(hp),
    chilled && traits.chilled,
    hypnotized && traits.hypnotized,
    enraged && traits.enraged,
    traits.step(inTurns(stepIn)),
  ];
  return `${zombies[type]} (${details.filter(Boolean).join(', ')})`;
}

/** Everything on a tile, with those that are alike counted together. Empty for an empty tile. */
export function describeOccupants(lawn: View, tile: Tile): string {
  const isHere = ({ x, y }: Tile): boolean => x === tile.x && y === tile.y;
  const each = [...lawn.plants.filter(isHere).map(describePlant), ...lawn.zombies.filter(isHere).map(describeZombie)];
  const alike = [...Map.groupBy(each, (text) => text)];
  return alike.map(([text, { length }]) => (length > 1 ? `${length} × ${text}` : text)).join('; ');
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
