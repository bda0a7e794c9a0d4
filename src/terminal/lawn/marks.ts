// How plants and zombies are written on the board. Every state has a word, so that none rests on colour.
import { PLANTS } from '../../lawn/plants.ts';
import type { PlantView, ZombieView } from '../../lawn/view.ts';
import { ZOMBIES } from '../../lawn/zombies.ts';
import type { Terminal } from '../terminal.ts';

type Colour = (text: string) => string;

export interface Occupant {
  readonly letters: string;
  readonly health: number;
  readonly colour: Colour;
  /** Its countdown and states. */
  readonly notes: readonly string[];
  readonly notesColour: Colour;
}

export function plantOccupant({ words, paint }: Terminal, plant: PlantView): Occupant {
  const { marks } = words.garden;
  const { type, hp, sunIn, armedIn, fuseIn, sidestep } = plant;
  return {
    letters: PLANTS[type].letters,
    health: hp,
    colour: sunIn === undefined ? paint.green : paint.yellow,
    notes: present([
      sunIn !== undefined && marks.sunIn(sunIn),
      armedIn !== undefined && (armedIn === 0 ? marks.armed : marks.armedIn(armedIn)),
      fuseIn !== undefined && marks.fuseIn(fuseIn),
      sidestep && marks[sidestep],
    ]),
    notesColour: armedIn === 0 || fuseIn !== undefined || sidestep ? paint.yellow : paint.dim,
  };
}

export function zombieOccupant({ words, paint }: Terminal, zombie: ZombieView): Occupant {
  const { marks } = words.garden;
  const { type, hp, chilled, hypnotized, stepIn, hasPole, underground, sidestep } = zombie;
  const colour = (hypnotized && paint.magenta) || (chilled && paint.cyan) || paint.red;
  const states = present([
    hypnotized && marks.hypnotized,
    chilled && marks.chilled,
    hasPole && marks.pole,
    underground && marks.underground,
    sidestep && marks[sidestep],
  ]);
  return {
    letters: ZOMBIES[type].letters,
    health: hp,
    colour,
    notes: [`${hypnotized ? '>' : '<'}${stepIn}`, ...states],
    notesColour: states.length > 0 ? colour : paint.dim,
  };
}

function present(notes: readonly (string | false | undefined)[]): string[] {
  return notes.filter((note) => typeof note === 'string');
}
