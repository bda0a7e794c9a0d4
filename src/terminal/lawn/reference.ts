// What a player can look up in a game.
import { occupantsOf } from '../../app/occupants.ts';
import type { Tile } from '../../lawn/board.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { plantsIn, zombiesIn } from '../../lawn/level/pieces.ts';
import { PLANTS, type PlantType, SUN_PERIOD } from '../../lawn/plants.ts';
import { FIRST_ZOMBIES, isFirstSet } from '../../lawn/roster.ts';
import { schedule } from '../../lawn/schedule.ts';
import type { State } from '../../lawn/state.ts';
import { view } from '../../lawn/view.ts';
import { ZOMBIES, type ZombieType } from '../../lawn/zombies.ts';
import { type Cell, glossary } from '../layout.ts';
import type { Terminal } from '../terminal.ts';

/** The pieces whose marks the usual legend doesn't explain. */
const LEGENDS: Partial<Record<PlantType | ZombieType, keyof Terminal['words']['garden']['legends']>> = {
  garlic: 'sidestep',
  dodger: 'sidestep',
  cherrybomb: 'fuse',
  vaulter: 'pole',
  digger: 'underground',
};

export function helpText({ words, wrap, width }: Terminal, help = words.garden.help): string[] {
  const { typing, legend, legends } = words.garden;
  return [...glossary(help, width), '', ...wrap(typing), ...wrap([legend, ...Object.values(legends)].join(' '))];
}

/** Before a game: its plants, and whatever it has of the second set, with the marks that those bring. */
export function briefingText(terminal: Terminal, level: DealtLevel): string[] {
  const [plants, zombies] = [plantsIn(level), zombiesIn(level).filter((type) => !isFirstSet(type))];
  return [
    ...plantsText(terminal, plants, level.plants),
    ...zombiesText(terminal, zombies),
    ...legendText(terminal, [...plants, ...zombies]),
  ];
}

/** The marks that these pieces bring to the board. */
export function legendText({ words, paint, wrap }: Terminal, types: readonly (PlantType | ZombieType)[]): string[] {
  const marks = new Set(types.flatMap((type) => LEGENDS[type] ?? []));
  const legend = [...marks].map((mark) => words.garden.legends[mark]).join(' ');
  return legend ? wrap(legend).map(paint.dim) : [];
}

/** The level's plants, the classic zombies, and any others that it has. */
export function typesText(terminal: Terminal, level: DealtLevel): string[] {
  const zombies = [...new Set([...FIRST_ZOMBIES, ...zombiesIn(level)])];
  return [...plantsText(terminal, plantsIn(level), level.plants), '', ...zombiesText(terminal, zombies)];
}

export function plantsText(terminal: Terminal, types: readonly PlantType[], offered = types): string[] {
  const { lawn, garden } = terminal.words;
  const rows = types.map((type) => {
    const kind = PLANTS[type];
    const effect = lawn.plantEffect(type, kind, SUN_PERIOD);
    const about = offered.includes(type) ? effect : garden.notOffered(effect);
    return [kind.letters, lawn.plants[type], kind.cost, kind.health, about];
  });
  return headed(terminal, ['', garden.plant, garden.cost, garden.health, ''], rows);
}

export function zombiesText(terminal: Terminal, types: readonly ZombieType[]): string[] {
  const { lawn, garden } = terminal.words;
  const rows = types.map((type) => {
    const kind = ZOMBIES[type];
    const ways = [lawn.zombiePace(kind), lawn.zombieTrick(type, kind) ?? []].flat().join('; ');
    return [kind.letters, lawn.zombies[type], kind.health, kind.bite, ways];
  });
  return headed(terminal, ['', garden.zombie, garden.health, garden.bite, garden.pace], rows);
}

export function scheduleText({ words, paint, wrap }: Terminal, state: State): string[] {
  const { garden } = words;
  return schedule(state).flatMap(({ wave, batches }) => [
    paint.bold(garden.wave(wave)),
    ...(batches.length > 0
      ? batches.flatMap((batch) => wrap(`  ${garden.batch(batch)}`, 4))
      : [`  ${garden.noMoreArrivals}`]),
  ]);
}

/** Everyone on a tile, which the board can't always show. */
export function tileText({ words }: Terminal, state: State, tile: Tile): string[] {
  const lines = occupantsOf(view(state), tile).map(words.occupants);
  return lines.length > 0 ? lines : [words.garden.emptyTile];
}

function headed({ paint, width }: Terminal, heading: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const [first = '', ...rest] = glossary([heading, ...rows], width);
  return rows.length > 0 ? [paint.bold(first), ...rest] : [];
}
