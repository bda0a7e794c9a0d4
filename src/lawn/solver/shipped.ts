import { builtInLevel } from '../built-in.ts';
import { CAMPAIGN_IDS, type CampaignId } from '../campaign.ts';
import { CAMPAIGN_LINES } from '../campaign-lines.ts';
import { dealLevel } from '../level/deal.ts';
import type { DealtLevel } from '../level/level.ts';
import { formatMove, type Move, SKIP } from '../moves.ts';
import { parseLine } from './line.ts';
import type { Search } from './search.ts';

/** The winning line that ships with a campaign level. */
export function campaignLine(id: CampaignId): Move[] {
  return parseLine(CAMPAIGN_LINES[id].split(/,\s*/).map((move) => (move === '-' ? 'skip' : move)));
}

/** A campaign level is known by its zombies: a save or a link carries no id, and the name may be translated. */
export function shippedLine(level: DealtLevel): Move[] | undefined {
  const hordeOf = ({ waves }: DealtLevel): string =>
    waves.map((wave) => wave.map(({ type, lane, turn }) => [type, lane, turn])).join(';');
  const horde = hordeOf(level);
  const id = CAMPAIGN_IDS.find((candidate) => hordeOf(dealLevel(builtInLevel(candidate), '')) === horde);
  return id && campaignLine(id);
}

/** Gives a search, which starts after `played`, what is left of a line from the start of the game. */
export function suggestRestOf(search: Search, line: readonly Move[], played: readonly Move[]): void {
  search.suggest(line.slice(played.length));
  // A player who has fallen behind may still catch up on the moves left out.
  const made = played.map(formatMove);
  const undone = line.map((move) => {
    const index = move.kind === 'skip' ? -1 : made.indexOf(formatMove(move));
    if (index >= 0) made.splice(index, 1);
    return index < 0 ? move : SKIP;
  });
  search.suggest(undone, 0);
}
