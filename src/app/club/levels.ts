// The levels behind a club's boards, to play and to watch.
import { fail, ok } from '../../core/result.ts';
import { CAMPAIGN_IDS } from '../../lawn/campaign.ts';
import { History } from '../../lawn/history.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { parseLevel } from '../../lawn/level/parse.ts';
import { endlessChoice, endlessSeedOf } from '../endless.ts';
import { builtInChoice, clubLevelIdOf, type LevelChoice } from '../levels.ts';
import type { Replay } from '../replays.ts';
import { tacticChoice, tacticSourceOf } from '../tactic-levels.ts';
import type { Answer, ClubClient } from './client.ts';
import { isClubId } from './fields.ts';

/** A published level. Its seed decides nothing, since every lane is spelled out. */
export async function clubChoice(club: ClubClient, id: string): Answer<LevelChoice> {
  if (!isClubId(id)) return fail({ code: 'no-such-club-level' });
  const published = await club.level({ id });
  if (!published.ok) return published;
  const level = parseLevel(published.value.xml);
  if (!level.ok) return fail({ code: 'unreadable-level' });
  return ok({ level: { ...level.value, author: published.value.author }, source: { kind: 'club', id }, seed: id });
}

export async function boardChoice(club: ClubClient, board: string): Answer<LevelChoice> {
  const id = clubLevelIdOf(board);
  if (id !== undefined) return clubChoice(club, id);
  const week = endlessSeedOf(board);
  if (week !== undefined) return ok(endlessChoice(week));
  const stop = CAMPAIGN_IDS.find((each) => each === board);
  if (stop) return ok(builtInChoice(stop));
  const day = tacticSourceOf(board);
  const puzzle = day && (await tacticChoice(day));
  return puzzle?.ok ? puzzle : fail({ code: 'no-such-board' });
}

/** The game with which a member holds their place on a board. */
export async function placeReplay(club: ClubClient, board: string, member: string): Answer<Replay> {
  const [choice, game] = await Promise.all([boardChoice(club, board), club.replay({ board, member })]);
  if (!choice.ok) return choice;
  if (!game.ok) return game;
  const level = dealLevel(choice.value.level, '');
  const history = History.replay(level, game.value.moves.split('\n'));
  if (!history.ok) return fail({ code: 'other-level' });
  const credit = { player: game.value.name, hinted: false };
  return ok({ level, moves: history.value.movesPlayed(), choice: choice.value, purpose: 'watching', credit });
}
