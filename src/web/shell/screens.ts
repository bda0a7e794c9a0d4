import type { ComponentType } from 'preact';
import { Home } from '../home/home.tsx';
import type { Route } from './router.ts';

export type Screen = ComponentType<Route>;

/** Every screen, by the first step of its address. Each but the first is fetched when it is first opened. */
export const SCREENS: ReadonlyMap<string, () => Promise<Screen>> = new Map<string, () => Promise<Screen>>([
  ['', async () => Home],
  ['more', async () => (await import('../home/more.tsx')).More],
  ['today', async () => (await import('../tactics/open-screens.tsx')).TodayScreen],
  ['tactic', async () => (await import('../tactics/open-screens.tsx')).TacticScreen],
  ['tactics', async () => (await import('../tactics/training-screen.tsx')).TrainingScreen],
  ['levels', async () => (await import('../lawn/lobby/levels-screen.tsx')).LevelsScreen],
  ['saves', async () => (await import('../lawn/lobby/saves-screen.tsx')).SavesScreen],
  ['history', async () => (await import('../history/history-screen.tsx')).HistoryScreen],
  ['start', async () => (await import('../lawn/start-screens.tsx')).StartScreen],
  ['s', async () => (await import('../lawn/start-screens.tsx')).SharedScreen],
  ['lawn', async () => (await import('../lawn/play/play-screen.tsx')).PlayScreen],
  ['watch', async () => (await import('../lawn/watch-screen.tsx')).WatchScreen],
  ['builder', async () => (await import('../builder/builder-screen.tsx')).BuilderScreen],
  ['my-levels', async () => (await import('../builder/my-levels.tsx')).MyLevelsScreen],
  ['rps', async () => (await import('../rps/rps-screen.tsx')).RpsScreen],
  ['lab', async () => (await import('../lab/lab-screen.tsx')).LabScreen],
  ['two', async () => (await import('../rps/two/two-screen.tsx')).TwoScreen],
  ['leaderboard', async () => (await import('../leaderboard/leaderboard-screen.tsx')).LeaderboardScreen],
  ['club', async () => (await import('../club/club-screen.tsx')).ClubScreen],
  ['data', async () => (await import('../store/data-screen.tsx')).DataScreen],
]);
