import { GAME_KINDS, type GameKind } from '../../app/records.ts';
import { href, type Route } from '../shell/router.ts';

/** What the leaderboard shows. All of it is in the address: `leaderboard/GAME?search=TEXT&player=NAME`. */
export interface View {
  readonly game: GameKind;
  readonly search: string;
  /** Whose statistics are open; empty for nobody's. */
  readonly player: string;
}

export function viewOf({ path, query }: Route): View {
  const game = GAME_KINDS.find((kind) => kind === path[0]) ?? 'rps';
  return { game, search: query.get('search') ?? '', player: query.get('player') ?? '' };
}

export function addressOf({ game, search, player }: View): string {
  const query = new URLSearchParams(Object.entries({ search, player }).filter(([, value]) => value !== ''));
  return href('leaderboard', game) + (query.size > 0 ? `?${query}` : '');
}
