// Each zombie's figures and behaviour. Saves are lists of moves, so a definition never changes once released.
import { type Sidestep, sidestepFrom } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { type Lanes, type Plant, sidestep, type Zombie } from './lane.ts';
import { ZOMBIE_TYPES, type ZombieType } from './roster.ts';

export { ZOMBIE_TYPES, type ZombieType };

export interface ZombieKind {
  /** What stands for it on the text board. */
  readonly letters: string;
  readonly health: number;
  readonly bite: number;
  /** Turns to cross a tile. */
  readonly pace: number;
  /** The pace that it changes to at this health or less. */
  readonly rage: { readonly health: number; readonly pace: number } | null;
  /** Its pace while it has its pole. */
  readonly polePace?: number;
  /** The first of the columns in which it is underground. */
  readonly undergroundFrom?: number;
  /** What comes off every shot. */
  readonly armour?: number;
}

/** What a view says of some types only. */
export interface ZombieSigns {
  /** For a Vaulter. */
  readonly hasPole?: boolean;
  /** For a Digger. */
  readonly underground?: boolean;
  /** For a hostile Dodger: where a hit sends it. */
  readonly sidestep?: Sidestep;
}

/** Where a zombie departs from one that only walks and bites. */
interface Behaviour {
  /** Its pace before any chill, where that depends on its health or on its trick. */
  readonly paceNow: ((zombie: Zombie) => number) | null;
  /** While it is, it only walks, and only traps and mowers reach it. */
  readonly isUnderground: ((zombie: Zombie) => boolean) | null;
  /** The damage that it takes from a shot. */
  readonly shield: ((damage: number) => number) | null;
  /** Once all have fired, if it was hit and lives. */
  readonly afterShots: ((zombie: Zombie, lanes: Lanes, log: EventLog) => void) | null;
  /** Where it would bite a plant. Tells whether it did something else. */
  readonly insteadOfBiting: ((zombie: Zombie, plant: Plant, log: EventLog) => boolean) | null;
  /** Whether it bites the plants that others walk over. */
  readonly tramples: boolean;
  readonly signs: ((zombie: Zombie) => ZombieSigns) | null;
  /** Declared for the solver, and held against play by a test: a shot can send it to another lane. */
  readonly dodges: boolean;
}

export interface ZombieRules extends Behaviour, Pick<ZombieKind, 'health' | 'bite' | 'pace'> {
  readonly figures: ZombieKind;
}

/** All rules come from one literal, and so have one shape in the engine, which keeps the turn fast. */
function define<F extends ZombieKind>(figures: F, behaviour?: (figures: F) => Partial<Behaviour>): ZombieRules {
  const plain: ZombieRules = {
    figures,
    health: figures.health,
    bite: figures.bite,
    pace: figures.pace,
    paceNow: null,
    isUnderground: null,
    shield: null,
    afterShots: null,
    insteadOfBiting: null,
    tramples: false,
    signs: null,
    dodges: false,
  };
  return Object.assign(plain, behaviour?.(figures));
}

export const ZOMBIE_RULES: Readonly<Record<ZombieType, ZombieRules>> = {
  basic: define({ letters: 'Z', health: 10, bite: 1, pace: 2, rage: null }),

  bucket: define({ letters: 'BZ', health: 15, bite: 1, pace: 2, rage: null }),

  football: define({ letters: 'FZ', health: 20, bite: 2, pace: 1, rage: null }),

  gargantuar: define({ letters: 'GZ', health: 35, bite: 4, pace: 3, rage: null }, () => ({ tramples: true })),

  newspaper: define(
    { letters: 'NZ', health: 20, bite: 1, pace: 2, rage: { health: 10, pace: 1 } },
    ({ pace, rage }) => ({
      paceNow: ({ hp }) => (hp <= rage.health ? rage.pace : pace),
    }),
  ),

  vaulter: define({ letters: 'VZ', health: 12, bite: 1, pace: 2, rage: null, polePace: 1 }, ({ pace, polePace }) => ({
    paceNow: ({ usedTrick }) => (usedTrick ? pace : polePace),
    insteadOfBiting(zombie, plant, log) {
      if (zombie.usedTrick) return false;
      zombie.usedTrick = true;
      zombie.x--;
      zombie.steps = 0;
      log?.push({ kind: 'vaulted', zombie: zombieRef(zombie), plant: plantRef(plant) });
      return true;
    },
    signs: ({ usedTrick }) => ({ hasPole: !usedTrick }),
  })),

  digger: define({ letters: 'DZ', health: 12, bite: 2, pace: 2, rage: null, undergroundFrom: 4 }, (figures) => ({
    isUnderground: ({ x, hypnotized }) => x >= figures.undergroundFrom && !hypnotized,
    signs: (zombie) => ({ underground: isUnderground(zombie) }),
  })),

  dodger: define({ letters: 'DO', health: 10, bite: 1, pace: 2, rage: null }, () => ({
    afterShots: sidestep,
    signs: (zombie) => (zombie.hypnotized ? {} : { sidestep: sidestepFrom(zombie) }),
    dodges: true,
  })),

  screendoor: define({ letters: 'SZ', health: 15, bite: 1, pace: 2, rage: null, armour: 1 }, ({ armour }) => ({
    shield: (damage) => damage - armour,
  })),
};

export const ZOMBIES = Object.fromEntries(ZOMBIE_TYPES.map((type) => [type, ZOMBIE_RULES[type].figures])) as Readonly<
  Record<ZombieType, ZombieKind>
>;

const RULES_BY_CODE = ZOMBIE_TYPES.map((type) => ZOMBIE_RULES[type]);

export function zombieRules({ code }: Zombie): ZombieRules {
  return RULES_BY_CODE[code] as ZombieRules;
}

export function newZombie(type: ZombieType, id: number, x: number, y: number): Zombie {
  const code = ZOMBIE_TYPES.indexOf(type);
  const { health: hp, pace } = RULES_BY_CODE[code] as ZombieRules;
  const zombie = { id, type, code, x, y, hp, steps: 0, pace, chilled: false, hypnotized: false, usedTrick: false };
  updatePace(zombie);
  return zombie;
}

/** A chilled zombie's pace is multiplied by this. */
const CHILL_FACTOR = 2;

/** Called after a wound, a chill or a trick, so that walking needn't ask. */
export function updatePace(zombie: Zombie): void {
  const { paceNow, pace: usual } = zombieRules(zombie);
  const pace = paceNow === null ? usual : paceNow(zombie);
  zombie.pace = zombie.chilled ? pace * CHILL_FACTOR : pace;
}

export function isUnderground(zombie: Zombie): boolean {
  return zombieRules(zombie).isUnderground?.(zombie) === true;
}

export function isEnraged({ type, hp }: Pick<Zombie, 'type' | 'hp'>): boolean {
  const { rage } = ZOMBIES[type];
  return rage !== null && hp <= rage.health;
}

/** The dead stay in their lane until `clearTheGone`. */
export function hurt(zombie: Zombie, damage: number, log: EventLog): void {
  zombie.hp -= damage;
  if (zombieRules(zombie).paceNow !== null) updatePace(zombie);
  if (log !== undefined) reportWound(zombie, damage, log);
}

function reportWound(zombie: Zombie, damage: number, log: LawnEvent[]): void {
  if (zombie.hp <= 0) log.push({ kind: 'died', zombie: zombieRef(zombie) });
  else if (isEnraged(zombie) && !isEnraged({ type: zombie.type, hp: zombie.hp + damage })) {
    log.push({ kind: 'enraged', zombie: zombieRef(zombie) });
  }
}
