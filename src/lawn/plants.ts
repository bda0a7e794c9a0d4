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
}

export type PlantKind = PassivePlant | ShooterPlant | ExplosivePlant;

// Saves are lists of moves, so a row never changes once released. Rows may be added.
const TABLE = {
  sunflower: { letters: 'S', cost: 50, health: 5, role: 'passive', sun: 50, hypnotizes: false },
  wallnut: { letters: 'WN', cost: 50, health: 20, role: 'passive', sun: 0, hypnotizes: false },
  hypnoshroom: { letters: 'HS', cost: 125, health: 1, role: 'passive', sun: 0, hypnotizes: true },
  peashooter: { letters: 'P', cost: 100, health: 10, role: 'shooter', damage: 2, chills: false },
  snowpea: { letters: 'SP', cost: 175, health: 10, role: 'shooter', damage: 3, chills: true },
  potatomine: { letters: 'PM', cost: 75, health: 15, role: 'explosive', damage: 10, armedAt: 3 },
} as const satisfies Record<string, PlantKind>;

export type PlantType = keyof typeof TABLE;
export const PLANTS: Readonly<Record<PlantType, PlantKind>> = TABLE;
export const PLANT_TYPES = Object.keys(TABLE) as readonly PlantType[];

/** Sun comes every this many turns: from the sky by the game's turn, from a plant by its age. */
export const SUN_PERIOD = 4;
export const FALLING_SUN = 25;
