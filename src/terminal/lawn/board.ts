import { ALL_COLUMNS, ALL_LANES, HOUSE } from '../../lawn/board.ts';
import { PLANTS } from '../../lawn/plants.ts';
import type { PlantView, View, ZombieView } from '../../lawn/view.ts';
import { ZOMBIES } from '../../lawn/zombies.ts';
import type { Terminal } from '../terminal.ts';

/** `GZ = 35`. With the lane's number and its mower, nine of these make exactly 80 columns. */
const TILE_WIDTH = 7;
const MOWER_WIDTH = 6;
const MOST_OCCUPANTS_SHOWN = 3;
/** A window with fewer rows does without the lines between lanes. */
const ROWS_FOR_RULES = 34;

/** One line of a tile. It is padded before it is painted, since colour codes take no room. */
interface Mark {
  readonly text: string;
  readonly paint: (text: string) => string;
}

export function boardText(terminal: Terminal, view: View): string[] {
  const { dim } = terminal.paint;
  const margin = ' '.repeat('0 '.length + MOWER_WIDTH);
  const numbers = ALL_COLUMNS.map((x) => `    ${x}`.padEnd(TILE_WIDTH + 1)).join('');
  const rule = dim(margin + `+${'-'.repeat(TILE_WIDTH)}`.repeat(ALL_COLUMNS.length));
  const isRoomy = (terminal.stdio.stdout.rows ?? Infinity) >= ROWS_FOR_RULES;
  const lanes = ALL_LANES.flatMap((y) => [...(y === 0 || isRoomy ? [rule] : []), ...laneText(terminal, view, y)]);
  return [margin + numbers.trimEnd(), ...lanes, rule];
}

function laneText(terminal: Terminal, view: View, y: number): string[] {
  const { paint } = terminal;
  const zombies = view.zombies.filter((zombie) => zombie.y === y);
  const tiles = ALL_COLUMNS.map((x) =>
    tileMarks(
      terminal,
      view.plants.find((plant) => plant.x === x && plant.y === y),
      zombies.filter((zombie) => zombie.x === x),
    ),
  );
  const house: Mark[] = [view.mowers[y] ? { text: '[ LM ]', paint: paint.cyan } : { text: '[ X ]', paint: paint.dim }];
  const intruder = zombies.find((zombie) => zombie.x === HOUSE);
  if (intruder) house.push({ text: `${ZOMBIES[intruder.type].letters} !!!`, paint: paint.red });

  const height = Math.max(house.length, ...tiles.map((marks) => marks.length));
  return Array.from({ length: height }, (_, row) => {
    const cells = [fit(house[row], MOWER_WIDTH), ...tiles.map((marks) => fit(marks[row], TILE_WIDTH))];
    return `${row === 0 ? y : ' '} ${cells.join(paint.dim('|'))}`.trimEnd();
  });
}

function tileMarks(terminal: Terminal, plant: PlantView | undefined, zombies: readonly ZombieView[]): Mark[] {
  const shown = zombies.slice(0, MOST_OCCUPANTS_SHOWN - (plant ? 1 : 0));
  const marks = [
    ...(plant ? plantMarks(terminal, plant) : []),
    ...shown.flatMap((zombie) => zombieMarks(terminal, zombie)),
  ];
  const hidden = zombies.length - shown.length;
  if (hidden === 0) return marks;
  const more = terminal.words.garden.marks.more(hidden);
  const lines = more.length <= TILE_WIDTH ? [more] : more.split(' ');
  return [...marks, ...lines.map((text) => ({ text, paint: terminal.paint.red }))];
}

function plantMarks({ words, paint }: Terminal, { type, hp, sunIn, armedIn }: PlantView): Mark[] {
  const { marks } = words.garden;
  const occupant = { text: `${PLANTS[type].letters} = ${hp}`, paint: sunIn === undefined ? paint.green : paint.yellow };
  if (sunIn !== undefined) return [occupant, { text: marks.sunIn(sunIn), paint: paint.dim }];
  if (armedIn === 0) return [occupant, { text: marks.armed, paint: paint.yellow }];
  return armedIn === undefined ? [occupant] : [occupant, { text: marks.armedIn(armedIn), paint: paint.dim }];
}

function zombieMarks({ words, paint }: Terminal, { type, hp, chilled, hypnotized, stepIn }: ZombieView): Mark[] {
  const { marks } = words.garden;
  const colour = (hypnotized && paint.magenta) || (chilled && paint.cyan) || paint.red;
  const [first, second] = [...(hypnotized ? [marks.hypnotized] : []), ...(chilled ? [marks.chilled] : [])];
  const step = `${hypnotized ? '>' : '<'}${stepIn}`;
  return [
    { text: `${ZOMBIES[type].letters} = ${hp}`, paint: colour },
    first ? { text: `${step} ${first}`, paint: colour } : { text: step, paint: paint.dim },
    ...(second ? [{ text: second, paint: colour }] : []),
  ];
}

function fit(mark: Mark | undefined, width: number): string {
  return mark ? mark.paint(mark.text) + ' '.repeat(Math.max(0, width - mark.text.length)) : ' '.repeat(width);
}
