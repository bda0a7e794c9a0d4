// Links that other programs make, to a duel, a sign-in or an invitation, are in app/club/links.ts.
import { href } from '../shell/router.ts';

export const CLUB = href('club');
export const NEW_DUEL = href('club', 'duel');
export const BOTS = href('club', 'bots');

export const duelAddress = (id: string): string => href('club', 'duel', id);
export const boardAddress = (board: string): string => href('club', 'boards', board);
export const replayAddress = (board: string, member: string): string => href('club', 'watch', board, member);
export const playAddress = (board: string): string => href('club', 'play', board);
export const botAddress = (member: string): string => href('club', 'bots', member);
