import { sum } from '../../core/sum.ts';
import type { GameOutcome } from './game.ts';

export interface LawnScore {
  readonly won: number;
  /** The mean of the turns scored in the games that it didn't win. */
  readonly survived: number;
  readonly forfeits: number;
}

export interface LawnStanding extends LawnScore {
  readonly rank: number;
  readonly name: string;
}

/** Stalling is easy, so only a game that is played to its loss scores its turns. */
function turnsScored({ status, turns }: GameOutcome): number {
  return status === 'lost' ? turns : 0;
}

export function scoreGames(games: readonly GameOutcome[]): LawnScore {
  const rest = games.filter(({ status }) => status !== 'won');
  return {
    won: games.length - rest.length,
    survived: rest.length === 0 ? 0 : sum(rest.map(turnsScored)) / rest.length,
    forfeits: rest.filter(({ status }) => status === 'forfeited').length,
  };
}

/** Best first: by games won, then by turns survived in the rest. Equal scores share a rank. */
export function rankLawnBots(bots: readonly { name: string; games: readonly GameOutcome[] }[]): LawnStanding[] {
  const compare = (a: LawnScore, b: LawnScore): number => b.won - a.won || b.survived - a.survived;
  const ranked = bots.map(({ name, games }) => ({ name, ...scoreGames(games) })).sort(compare);
  return ranked.map((bot) => ({ rank: 1 + ranked.findIndex((other) => compare(bot, other) === 0), ...bot }));
}
