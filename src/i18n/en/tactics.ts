import type { DayStatus, Streak } from '../../app/tactics/days.ts';
import type { Lesson } from '../../app/tactics/lessons.ts';
import type { Score } from '../../app/tactics/progress.ts';
import type { Rating } from '../../app/tactics/rating.ts';
import type { Sign } from '../../app/tactics/result.ts';
import type { Hint } from '../../app/tactics/session.ts';
import type { Course } from '../../app/tactics/training.ts';
import type { Tile } from '../../lawn/board.ts';
import type { ZombieRef } from '../../lawn/events.ts';
import type { Move } from '../../lawn/moves.ts';
import type { Theme } from '../../lawn/tactics/themes.ts';
import { and, count, number } from './grammar.ts';
import { lawn } from './lawn.ts';

const theme = (name: string, idea: string): { name: string; idea: string } => ({ name, idea });

const themes: Record<Theme, ReturnType<typeof theme>> = {
  digging: theme('Digging', 'Dig up a plant that is in the way, or whose tile is needed.'),
  waiting: theme('Waiting', 'Let a turn pass: the right plant comes to nothing a turn too soon.'),
  throw: theme('Throw', 'Have a Spring Bean throw a zombie back onto a trap.'),
  herding: theme('Herding', 'Shoot a Dodger, so that it sidesteps into harm.'),
  detour: theme('Detour', "Send a zombie through Garlic into another lane's fire."),
  bait: theme('Bait', 'Give the Vaulter something to jump, so that it spends its pole.'),
  sapper: theme('Sapper', 'A Digger is safe from shots, but a trap reaches it underground.'),
  bunching: theme('Bunching', 'Hold one zombie up until another joins it, and catch both in one blast.'),
  turncoat: theme('Turncoat', 'Hypnotize the right zombie, and let it fight the rest.'),
  rewind: theme('Rewind', 'Throw a zombie back, so that it has the same ground to cross under fire.'),
  fire: theme('Firepower', 'Put a Torchwood between the shooters and their target, to double every shot.'),
  crossfire: theme('Crossfire', "A Threepeater defends a lane that it doesn't stand in."),
  sacrifice: theme('Sacrifice', 'Give a plant up: the turns that it takes to eat decide the game.'),
  fuse: theme('Short fuse', 'Let a zombie chew on an explosive until that is ready to go off.'),
  spikes: theme('Thorns', 'Make the zombies spend their turns on a Spikeweed.'),
  freeze: theme('Deep freeze', 'Chill a zombie: at half speed it is under fire for twice as long.'),
  blockade: theme('Blockade', 'Stop the zombies with a Wall-nut, just where they can be harmed.'),
};

const tile = ({ x, y }: Tile): string => `column ${x} of lane ${y}`;
const moveAt = (move: Move, where: (tile: Tile) => string): string => {
  if (move.kind === 'skip') return 'skip a turn';
  return move.kind === 'place' ? `${lawn.plants[move.plant]} in ${where(move)}` : `dig in ${where(move)}`;
};

export const tactics = {
  name: 'Tactics',
  themes,
  goal: (moves: number): string =>
    `Win in ${count(moves, 'move')}. The lawn then plays on by itself, and there are no mowers.`,
  lessons: {
    'one-idea': 'A tactic is a position with one idea in it. Nothing is left to luck, so you can count it out.',
    timing: "In each turn your move comes first, then the shots, then the zombies' steps and bites, and traps go last.",
    undo: 'Undo is free until your last move. Only your first attempt counts for your rating.',
  } satisfies Record<Lesson['code'], string>,
  lookFor: (theme: Theme): string => `The idea here: ${themes[theme].idea}`,
  stranger: (piece: string, where: Tile | undefined, about: string): string =>
    `New to you: ${piece}, ${where ? `in ${tile(where)}` : 'on offer'}. ${about}.`,
  plantAbout: (effect: string, health: number): string => `Health ${health}; ${effect}`,
  zombieAbout: (ways: string, health: number, bite: number): string => `Health ${health}, bite ${bite}; ${ways}`,

  hint: ({ move, isExact, undone }: Hint): string =>
    `${undone > 0 ? `No win followed your last ${undone === 1 ? 'move' : `${undone} moves`}, now taken back. ` : ''}Hint: ${moveAt(move, isExact ? tile : ({ y }) => `lane ${y}`)}.${isExact ? '' : ' Ask again for the column.'}`,
  gotThrough: (zombie: ZombieRef, turn: number): string =>
    `The ${lawn.zombies[zombie.type]} from ${tile(zombie)} got through in turn ${turn}.`,
  solved: 'Solved!',
  solvedAfter: (attempts: number, hinted: boolean): string =>
    `Solved ${attempts === 1 ? 'at the first attempt' : `in ${attempts} attempts`}${hinted ? ', with a hint' : ''}.`,
  solution: (line: readonly Move[]): string =>
    `The solution: ${line.map((move) => moveAt(move, tile)).join(', then ')}.`,
  idea: (theme: Theme): string => `${themes[theme].name}: ${themes[theme].idea}`,

  rating: ({ rating, isProvisional }: Rating): string => `${rating}${isProvisional ? '?' : ''}`,
  yourRating: (rating: string, change = 0): string =>
    `Your rating: ${rating}${change === 0 ? '' : ` (${change > 0 ? '+' : '−'}${Math.abs(change)})`}`,
  provisional: 'The question mark goes once enough tactics have settled it.',
  difficulty: (rating: number): string => `Estimated difficulty: ${rating}`,
  unrated: 'unrated',
  score: ({ tried, solved }: Score): string => `${number(solved)} of ${number(tried)}`,
  overall: ({ tried, solved }: Score): string =>
    tried === 0 ? 'No tactic tried yet.' : `${number(solved)} of ${number(tried)} solved at the first attempt.`,
  weakest: (weak: readonly Theme[]): string =>
    `Your weakest ${weak.length === 1 ? 'theme is' : 'themes are'} ${and(weak.map((theme) => themes[theme].name))}.`,
  finished: ({ missed, theme }: Course): string =>
    `${missed ? 'No missed tactic is left to try again' : 'You have tried every tactic'}${theme ? ` with the theme ${themes[theme].name}` : ''}.`,

  streak: ({ current, longest }: Streak): string =>
    `Streak: ${count(current, 'day')}.${longest > current ? ` Your longest: ${longest}.` : ''}`,
  statuses: {
    open: 'not played',
    begun: 'begun',
    solved: 'solved',
    late: 'solved later',
    'gave-up': 'given up',
  } satisfies Record<DayStatus, string>,
  signs: {
    right: 'on the way to a win',
    near: 'right plant and lane, wrong column or turn',
    wrong: 'no part of the idea',
    hinted: 'a hint',
    'gave-up': 'given up',
  } satisfies Record<Sign, string>,
  comeBack: 'A new puzzle comes at midnight.',
};
