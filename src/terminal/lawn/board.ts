import { ALL_COLUMNS, ALL_LANES, HOUSE } from '../../lawn/board.ts';
import type { View } from '../../lawn/view.ts';
import { ZOMBIES } from '../../lawn/zombies.ts';
import { SCREEN_WIDTH } from '../layout.ts';
import type { Terminal } from '../terminal.ts';
import { type Occupant, plantOccupant, zombieOccupant } from './marks.ts';

/** With the lane's number and its mower, nine tiles make exactly 80 columns, or 60. */
const WIDE = { tile: 'GZ = 35'.length, house: '[ LM ]'.length };
const NARROW = { tile: 'GZ=35'.length, house: '[LM]'.length };
export const NARROWEST_WINDOW = 60;

const MOST_OCCUPANTS_SHOWN = 3;

export interface BoardStyle {
  /** Whether lines part the lanes. */
  readonly isRuled: boolean;
  /** The most lines that a lane may take. */
  readonly laneHeight: number;
}

/** One line of a tile. It is padded before it is painted, since colour codes take no room. */
interface Mark {
  readonly text: string;
  readonly paint: (text: string) => string;
}

export function boardText(terminal: Terminal, view: View, { isRuled, laneHeight }: BoardStyle): string[] {
  const { tile, house } = widthsFor(terminal);
  const margin = ' '.repeat('0 '.length + house);
  const numbers = ALL_COLUMNS.map((x) => `${' '.repeat(Math.ceil(tile / 2))}${x}`.padEnd(tile + 1)).join('');
  const rule = terminal.paint.dim(margin + `+${'-'.repeat(tile)}`.repeat(ALL_COLUMNS.length));
  const lanes = ALL_LANES.flatMap((y) => [
    ...(y === 0 || isRuled ? [rule] : []),
    ...laneText(terminal, view, y, laneHeight),
  ]);
  return [margin + numbers.trimEnd(), ...lanes, rule];
}

function widthsFor({ width }: Terminal): typeof WIDE {
  return width < SCREEN_WIDTH ? NARROW : WIDE;
}

function laneText(terminal: Terminal, view: View, y: number, mostLines: number): string[] {
  const { paint } = terminal;
  const widths = widthsFor(terminal);
  const plants = view.plants.filter((plant) => plant.y === y);
  const zombies = view.zombies.filter((zombie) => zombie.y === y);
  const tiles = ALL_COLUMNS.map((x) => {
    const here = [...plants, ...zombies].filter((piece) => piece.x === x);
    const shown = here
      .slice(0, MOST_OCCUPANTS_SHOWN)
      .map((piece) => ('stepIn' in piece ? zombieOccupant(terminal, piece) : plantOccupant(terminal, piece)));
    return tileMarks(terminal, shown, here.length, mostLines);
  });

  const spaced = (text: string): string => (widths === WIDE ? text : text.replaceAll(' ', ''));
  const house: Mark[] = [
    view.mowers[y] ? { text: spaced('[ LM ]'), paint: paint.cyan } : { text: spaced('[ X ]'), paint: paint.dim },
  ];
  const intruder = zombies.find((zombie) => zombie.x === HOUSE);
  if (intruder) house.push({ text: spaced(`${ZOMBIES[intruder.type].letters} !!!`), paint: paint.red });

  const height = Math.max(house.length, ...tiles.map((marks) => marks.length));
  return Array.from({ length: height }, (_, row) => {
    const cells = [fit(house[row], widths.house), ...tiles.map((marks) => fit(marks[row], widths.tile))];
    return `${row === 0 ? y : ' '} ${cells.join(paint.dim('|'))}`.trimEnd();
  });
}

/** The first few of `total` occupants. Where lines are short, their notes go first, and then the last occupants. */
function tileMarks(terminal: Terminal, shown: readonly Occupant[], total: number, mostLines: number): Mark[] {
  const widths = widthsFor(terminal);
  const { red } = terminal.paint;
  const draw = (count: number, withNotes: number): Mark[] => [
    ...shown
      .slice(0, count)
      .flatMap(({ letters, health, colour, notes, notesColour }, index) => [
        { text: `${letters}${widths === WIDE ? ' = ' : '='}${health}`, paint: colour },
        ...packed(index < withNotes ? notes : [], widths.tile).map((text) => ({ text, paint: notesColour })),
      ]),
    ...(total > count ? [{ text: moreText(terminal, total - count), paint: red }] : []),
  ];

  for (let count = shown.length; count > 0; count--) {
    for (let withNotes = count; withNotes >= 0; withNotes--) {
      const marks = draw(count, withNotes);
      if (marks.length <= mostLines) return marks;
    }
  }
  return shown.slice(0, 1).map(({ letters }) => ({ text: `${letters} +${total - 1}`, paint: red }));
}

function moreText(terminal: Terminal, hidden: number): string {
  const more = terminal.words.garden.marks.more(hidden);
  return more.length <= widthsFor(terminal).tile ? more : `+${hidden}`;
}

/** As many notes to a line as fit. */
function packed(notes: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const note of notes) {
    const joined = `${lines.at(-1)} ${note}`;
    if (lines.length > 0 && joined.length <= width) lines.splice(-1, 1, joined);
    else lines.push(note);
  }
  return lines;
}

function fit(mark: Mark | undefined, width: number): string {
  if (!mark) return ' '.repeat(width);
  const text = mark.text.length > width ? mark.text.replaceAll(' ', '').slice(0, width) : mark.text;
  return mark.paint(text) + ' '.repeat(width - text.length);
}
