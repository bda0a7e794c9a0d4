import { builtInLevel } from '../built-in.ts';
import { CAMPAIGN_IDS } from '../campaign.ts';
import { CAMPAIGN_LINES } from '../campaign-lines.ts';
import { dealLevel } from '../level/deal.ts';
import type { DealtLevel } from '../level/level.ts';
import { formatMove, type Move, SKIP } from '../moves.ts';
import { startOf } from '../state.ts';
import { parseLine, replay } from './line.ts';
import type { Search } from './search.ts';

/**
 * The winning line that ships with a campaign level. The level is known by its zombies, since a link carries no id and
 * the name may be translated.
 */
export function shippedLine(level: DealtLevel): Move[] | undefined {
  const horde = hordeOf(level);
  const id = CAMPAIGN_IDS.find((candidate) => hordeOf(dealLevel(builtInLevel(candidate), '')) === horde);
  if (!id) return undefined;
  const moves: string[] = [];
  for (const [, turn, move = ''] of CAMPAIGN_LINES[id].matchAll(/(\d+): ([^,]+)/g)) {
    while (moves.length < Number(turn) - 1) moves.push('skip');
    moves.push(move);
  }
  return replay(startOf(level), parseLine(moves))?.line;
}

function hordeOf({ standing = [], waves }: DealtLevel): string {
  const arrivals = waves.map((wave) => wave.map(({ type, lane, turn }) => [type, lane, turn]));
  return [standing.map(({ type, x, y }) => [type, x, y]), ...arrivals].join(';');
}

/** Gives a search, which starts after `played`, what is left of a line from the start of the game. */
export function suggestRestOf(search: Search, line: readonly Move[], played: readonly Move[]): void {
  search.suggest(line.slice(played.length));
  // A player who has fallen behind may still catch up on the moves left out.
  const made = played.filter((move) => move.kind !== 'skip').map(formatMove);
  const leftOut = line.map((move) => {
    const index = made.indexOf(formatMove(move));
    if (index >= 0) made.splice(index, 1);
    return index < 0 ? move : SKIP;
  });
  search.suggest(leftOut, 0);
}
