import type { page as english } from '../en/page.ts';
import { attempts } from './attempts.ts';
import { challenges } from './challenges.ts';
import { games } from './games.ts';
import { habits } from './habits.ts';
import { pageAttempts } from './page-attempts.ts';
import { pageData } from './page-data.ts';
import { pageLawn } from './page-lawn.ts';
import { pageLeaderboard } from './page-leaderboard.ts';
import { pageLobby } from './page-lobby.ts';
import { pageRps } from './page-rps.ts';
import { pageTactics } from './page-tactics.ts';
import { sharing } from './sharing.ts';
import { solver } from './solver.ts';
import { tactics } from './tactics.ts';
import { twoPlayers } from './two-players.ts';

export const page: typeof english = {
  games,
  attempts: { ...attempts, page: pageAttempts },
  challenges,
  data: pageData,
  habits,
  lawn: pageLawn,
  leaderboard: pageLeaderboard,
  lobby: pageLobby,
  rps: pageRps,
  sharing,
  solver,
  tactics: { ...tactics, ...pageTactics },
  twoPlayers,
};
