// What a player can look up in a game.
import type { Tile } from '../../lawn/board.ts';
import { PLANTS, type PlantType, SUN_PERIOD } from '../../lawn/plants.ts';
import { schedule } from '../../lawn/schedule.ts';
import type { State } from '../../lawn/state.ts';
import { view } from '../../lawn/view.ts';
import { ZOMBIE_TYPES, ZOMBIES } from '../../lawn/zombies.ts';
import { type Cell, columns, wrap } from '../layout.ts';
import type { Terminal } from '../terminal.ts';

export function helpText({ words }: Terminal): string[] {
  const { help, typing, legend } = words.garden;
  return [...columns(help), '', ...wrap(typing), ...wrap(legend)];
}

export function plantsText(terminal: Terminal, types: readonly PlantType[]): string[] {
  const { lawn, garden } = terminal.words;
  const rows = types.map((type) => {
    const kind = PLANTS[type];
    return [kind.letters, lawn.plants[type], kind.cost, kind.health, lawn.plantEffect(type, kind, SUN_PERIOD)];
  });
  return rows.length > 0 ? headed(terminal, ['', garden.plant, garden.cost, garden.health, ''], rows) : [];
}

export function zombiesText(terminal: Terminal): string[] {
  const { lawn, garden } = terminal.words;
  const rows = ZOMBIE_TYPES.map((type) => {
    const kind = ZOMBIES[type];
    return [kind.letters, lawn.zombies[type], kind.health, kind.bite, lawn.zombiePace(kind)];
  });
  return headed(terminal, ['', garden.zombie, garden.health, garden.bite, garden.pace], rows);
}

export function scheduleText({ words, paint }: Terminal, state: State): string[] {
  const { garden } = words;
  return schedule(state).flatMap(({ wave, batches }) => [
    paint.bold(garden.wave(wave)),
    ...(batches.length > 0
      ? batches.flatMap((batch) => wrap(`  ${garden.batch(batch)}`, 4))
      : [`  ${garden.noMoreArrivals}`]),
  ]);
}

/** Everyone on a tile, which the board can't always show. */
export function tileText({ words }: Terminal, state: State, { x, y }: Tile): string[] {
  const { plants, zombies } = view(state);
  const isHere = (occupant: Tile): boolean => occupant.x === x && occupant.y === y;
  const lines = [
    ...plants.filter(isHere).map(words.garden.aboutPlant),
    ...zombies.filter(isHere).map(words.garden.aboutZombie),
  ];
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  const grouped = [...counts].map(([line, count]) => (count === 1 ? line : `${count} × ${line}`));
  return grouped.length > 0 ? grouped : [words.garden.emptyTile];
}

function headed({ paint }: Terminal, heading: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const [first = '', ...rest] = columns([heading, ...rows]);
  return [paint.bold(first), ...rest];
}
