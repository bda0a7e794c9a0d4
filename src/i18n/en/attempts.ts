// What both front ends say about whose a game is, what it counts for, and how it ended.
import type { GuestHoldings } from '../../app/guest.ts';
import type { PastGame } from '../../app/past-games.ts';
import type { GameSummary } from '../../app/records.ts';
import { printable } from '../format.ts';
import { and, count } from './grammar.ts';

const purposes = { 'play-test': 'play-test', watching: "another player's game" };

export const attempts = {
  purposes,
  earnsNothing: {
    'play-test': 'This is a play-test: it counts for nothing.',
    watching: "This game is from another player's save: you can watch it and play on, but it earns nothing.",
  },
  /** What tells an unfinished game from others of its level. */
  marks: ({ id, attempt, label, purpose }: GameSummary): string[] => [
    ...(label === null ? (id === attempt ? [] : ['copy']) : [`from the save "${printable(label)}"`]),
    ...(purpose === 'record' ? [] : [purposes[purpose]]),
  ],
  inProgress: (turn: number): string => `You have an unfinished game of this level, at turn ${turn}.`,
  goneOn: (turn: number): string => `You have played on from this save, and are at turn ${turn}.`,
  removed: (name: string): string => `${name} has been removed. You are now playing as the guest.`,

  guestHas: ({ stars, games, saves }: GuestHoldings): string =>
    `The guest has ${and([
      ...(stars > 0 ? [count(stars, 'star')] : []),
      ...(games > 0 ? [count(games, 'game')] : []),
      ...(saves > 0 ? [count(saves, 'save')] : []),
    ])} here.`,
  askToBring: (name: string): string => `Bring the guest's progress over to ${name}?`,
  brought: (name: string): string => `It all belongs to ${name} now.`,

  history: {
    title: 'History',
    none: 'No game has been finished yet.',
    match: (opponent: string): string => `Match against ${opponent}`,
    result: ({ kind, played, verdict }: PastGame): string =>
      `${verdict.kind === 'lawn' && verdict.source.kind === 'endless' ? 'Survived' : `${verdict.won ? 'Won' : 'Lost'} in`} ${count(played, kind === 'rps' ? 'round' : 'turn')}`,
    notes: ({ purpose, isBest, verdict }: PastGame): string[] => [
      ...(verdict.kind === 'lawn' && verdict.hinted ? ['with hints'] : []),
      ...(purpose === 'record' ? (isBest ? [] : ['another ending counts']) : [purposes[purpose]]),
    ],
  },
};
