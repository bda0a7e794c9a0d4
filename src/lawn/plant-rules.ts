// What a plant's definition can say. The definitions are in plants.ts.
import type { Sidestep } from './board.ts';
import type { EventLog } from './events.ts';
import type { Lanes, Plant, Shot, Zombie } from './lane.ts';

interface PlantBasics {
  /** What stands for it on the text board, and can be typed for it. */
  readonly letters: string;
  readonly cost: number;
  readonly health: number;
}

interface PassivePlant extends PlantBasics {
  readonly role: 'passive';
  /** Given whenever its age is a multiple of the sun's period. */
  readonly sun: number;
  /** Whether the zombie that bites it changes sides. */
  readonly hypnotizes: boolean;
  /** How many columns back it throws zombies. */
  readonly throws?: number;
  /** Dealt to its tile in every turn. */
  readonly damage?: number;
  /** What the damage of a passing shot is multiplied by. */
  readonly boost?: number;
}

interface ShooterPlant extends PlantBasics {
  readonly role: 'shooter';
  readonly damage: number;
  readonly chills: boolean;
}

interface ExplosivePlant extends PlantBasics {
  readonly role: 'explosive';
  readonly damage: number;
  /** The age from which it can go off. */
  readonly armedAt: number;
  /** How many tiles it reaches each way, if more than its own. */
  readonly radius?: number;
}

export type PlantKind = PassivePlant | ShooterPlant | ExplosivePlant;

/** Any plant's figures, for the words that describe one whose type is known. */
export type PlantFigures = Partial<
  Omit<PassivePlant, 'role'> & Omit<ShooterPlant, 'role'> & Omit<ExplosivePlant, 'role'>
>;

/** What a view says of some types only. Countdowns are in turns, and 1 means the coming turn. */
export interface PlantSigns {
  /** For a plant that gives sun. */
  readonly sunIn?: number;
  /** For a mine; 0 once it is armed. */
  readonly armedIn?: number;
  /** For a Cherry Bomb: until it goes off. */
  readonly fuseIn?: number;
  /** For a Garlic: where it sends the zombie that bites it. */
  readonly sidestep?: Sidestep;
}

export interface Trap {
  /** Traps of a lower rank act first. */
  readonly rank: number;
  /** The age from which it can go off. */
  readonly armedAt: number;
  /** Whether it then waits for a hostile zombie on its own tile. */
  readonly waits: boolean;
  /** Its victims are the hostile zombies within this many tiles each way. */
  readonly radius: number;
  /** Whether going off is its end. */
  readonly once: boolean;
  readonly act: (plant: Plant, victims: readonly Zombie[], log: EventLog) => void;
}

/** Where a plant departs from one that only stands in the way. */
interface Behaviour {
  /** Step 2: given whenever its age is a multiple of the sun's period. */
  readonly sun: number;
  /** Step 3: fired down every lane within `lanesReached`. */
  readonly shot: Shot | null;
  /** Step 3: what a shot becomes by passing it. Only the first such plant on a shot's way counts. */
  readonly lens: ((shot: Shot) => Shot) | null;
  /** Step 4: whether zombies walk over it, but for those that trample. */
  readonly liesFlat: boolean;
  /** Step 4: after each bite, the last one too. */
  readonly whenBitten: ((zombie: Zombie, lanes: Lanes, log: EventLog) => void) | null;
  /** Step 7. */
  readonly trap: Trap | null;
  readonly signs: ((plant: Plant, age: number) => PlantSigns) | null;
}

/** What a plant can do at most. The turn and the solver take shortcuts by these, and a test holds each against play. */
interface Declarations {
  /** Whether it can wound a zombie or turn one. */
  readonly harms: boolean;
  /** It acts on no zombie that is more lanes away than this. */
  readonly lanesReached: number;
  /** It acts on no zombie that is more columns nearer the house than this. */
  readonly columnsBehind: number;
  /** Nor on one that is more columns further from the house than this. */
  readonly columnsAhead: number;
  /** While no zombie comes within that reach, it only ages, and is gone after this many turns, or never. */
  readonly lifetime: number | null;
  /** Whether it can send a zombie to another lane. */
  readonly diverts: boolean;
  /** Whether it can send a hostile zombie away from the house. */
  readonly repels: boolean;
  /** As much of its age as bears on what it will do. */
  readonly phase: (age: number) => number;
}

export interface PlantRules extends Behaviour, Declarations {
  readonly figures: PlantKind;
  readonly cost: number;
  readonly health: number;
}

/** All rules come from one literal, and so have one shape in the engine, which keeps the turn fast. */
export function define<F extends PlantKind>(
  figures: F,
  behaviour?: (figures: F) => Partial<Behaviour & Declarations>,
): PlantRules {
  const plain: PlantRules = {
    figures,
    cost: figures.cost,
    health: figures.health,
    sun: 0,
    shot: null,
    lens: null,
    liesFlat: false,
    whenBitten: null,
    trap: null,
    signs: null,
    harms: false,
    lanesReached: 0,
    columnsBehind: 0,
    columnsAhead: 0,
    lifetime: null,
    diverts: false,
    repels: false,
    phase: () => 0,
  };
  return Object.assign(plain, behaviour?.(figures));
}
