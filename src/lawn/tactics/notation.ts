// A tactic on one line, since a thousand level files would be slow to fetch. Tabs part the fields:
//   id   rating   themes       sun   on offer   planted   standing      a winning line
//   a1b2 1400     detour fire  100   G SP       P01       FZ52/8 Z61    G42 skip dig01
// A piece is its letters, its column and its lane; a zombie's health follows a slash unless it is full.
import type { Tile } from '../board.ts';
import { asLevel } from '../level/deal.ts';
import type { DealtLevel, Level, StandingZombie } from '../level/level.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANTS } from '../plants.ts';
import { ZOMBIES } from '../zombies.ts';
import type { Theme } from './themes.ts';

/** All that differs between tactics' levels, but for the move limit. */
export interface Position extends Pick<DealtLevel, 'sun' | 'plants' | 'planted'> {
  readonly standing: readonly StandingZombie[];
}

export interface Tactic {
  readonly id: string;
  /** An estimate. */
  readonly rating: number;
  readonly themes: readonly Theme[];
  readonly position: Position;
  /** One of the winning lines. It is as long as the move limit. */
  readonly line: readonly Move[];
}

export function dealtLevelOf({ position, line }: Pick<Tactic, 'position' | 'line'>, name = ''): DealtLevel {
  const { sun, plants, planted, standing } = position;
  return { name, sun, plants, planted, standing, moves: line.length, mowers: [], waves: [[]] };
}

/** What the levels are called in their files: one of the bank by its id, and a day's by its date. */
export const LEVEL_NAMES = {
  tactic: (id: string): string => `Tactic ${id}`,
  today: (date: string): string => `Puzzle of ${date}`,
};

export function levelOf(tactic: Tactic, name: string): Level {
  return asLevel(dealtLevelOf(tactic, name));
}

export function writeTactic({ id, rating, themes, position, line }: Tactic): string {
  return [id, rating, themes.join(' '), writePosition(position), line.map(writeMove).join(' ')].join('\t');
}

export function writePosition({ sun, plants, planted, standing }: Position): string {
  const fields = [
    [sun],
    plants.map((type) => PLANTS[type].letters),
    planted.map((plant) => at(PLANTS[plant.type].letters, plant)),
    standing.map((zombie) => at(ZOMBIES[zombie.type].letters, zombie) + (zombie.health ? `/${zombie.health}` : '')),
  ];
  return fields.map((words) => words.join(' ')).join('\t');
}

const at = (letters: string, { x, y }: Tile): string => `${letters}${x}${y}`;

function writeMove(move: Move): string {
  return move.kind === 'skip' ? 'skip' : at(move.kind === 'place' ? PLANTS[move.plant].letters : 'dig', move);
}

/** Only for the package's own files, which a test reads whole. */
export function parseTactics(file: string): Tactic[] {
  return file.split('\n').filter(Boolean).map(parseTactic);
}

export function parseTactic(text: string): Tactic {
  const [[id = ''] = [], [rating] = [], themes = [], [sun] = [], plants = [], planted = [], standing = [], line = []] =
    text.split('\t').map((field) => field.split(' ').filter(Boolean));
  const position: Position = {
    sun: Number(sun),
    plants: plants.map((letters) => typeIn(PLANTS, letters)),
    planted: planted.map((word) => ({ type: typeIn(PLANTS, word), ...tileIn(word) })),
    standing: standing.map((word) => {
      const [, health] = word.split('/');
      return { type: typeIn(ZOMBIES, word), ...tileIn(word), ...(health && { health: Number(health) }) };
    }),
  };
  return { id, rating: Number(rating), themes: themes as Theme[], position, line: line.map(parseMove) };
}

function parseMove(word: string): Move {
  if (word === 'skip') return SKIP;
  if (word.startsWith('dig')) return { kind: 'remove', ...tileIn(word) };
  return { kind: 'place', plant: typeIn(PLANTS, word), ...tileIn(word) };
}

function typeIn<Type extends string>(table: Readonly<Record<Type, { readonly letters: string }>>, word: string): Type {
  const letters = word.replace(/\d.*/, '');
  const type = (Object.keys(table) as Type[]).find((each) => table[each].letters === letters);
  if (!type) throw new RangeError(`"${word}" is no piece.`);
  return type;
}

function tileIn(word: string): Tile {
  const [, x, y] = /(\d)(\d)/.exec(word) ?? [];
  return { x: Number(x), y: Number(y) };
}
