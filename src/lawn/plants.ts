// Each plant's figures and behaviour. Saves are lists of moves, so a definition never changes once released.
import { LAST_COLUMN, sidestepFrom } from './board.ts';
import { plantRef, zombieRef } from './events.ts';
import { hypnotize, type Plant, sidestep } from './lane.ts';
import { define, type PlantKind, type PlantRules, type Trap } from './plant-rules.ts';
import { PLANT_TYPES, type PlantType } from './roster.ts';
import { hurt } from './zombies.ts';

export { PLANT_TYPES, type PlantKind, type PlantType };

/** Sun comes every this many turns: from the sky by the game's turn, from a plant by its age. */
export const SUN_PERIOD = 4;
export const FALLING_SUN = 25;

export function turnsUntilSun(age: number): number {
  return SUN_PERIOD - (age % SUN_PERIOD);
}

const PASSIVE = { role: 'passive', sun: 0, hypnotizes: false } as const;

export const PLANT_RULES: Readonly<Record<PlantType, PlantRules>> = {
  sunflower: define({ letters: 'S', cost: 50, health: 5, ...PASSIVE, sun: 50 }, ({ sun }) => ({
    sun,
    signs: (_, age) => ({ sunIn: turnsUntilSun(age) }),
    phase: (age) => age % SUN_PERIOD,
  })),

  wallnut: define({ letters: 'WN', cost: 50, health: 20, ...PASSIVE }),

  hypnoshroom: define({ letters: 'HS', cost: 125, health: 1, ...PASSIVE, hypnotizes: true }, () => ({
    whenBitten(zombie, lanes, log) {
      zombie.steps = 0;
      hypnotize(zombie, lanes, log);
    },
    harms: true,
  })),

  peashooter: define({ letters: 'P', cost: 100, health: 10, role: 'shooter', damage: 2, chills: false }, shooter),

  snowpea: define({ letters: 'SP', cost: 175, health: 10, role: 'shooter', damage: 3, chills: true }, shooter),

  potatomine: define(
    { letters: 'PM', cost: 75, health: 15, role: 'explosive', damage: 10, armedAt: 3 },
    ({ damage, armedAt }) => ({
      trap: { rank: 3, armedAt, waits: true, radius: 0, once: true, act: striking('exploded', damage) },
      signs: (_, age) => ({ armedIn: Math.max(0, armedAt - age) }),
      harms: true,
      phase: (age) => Math.min(age, armedAt),
    }),
  ),

  garlic: define({ letters: 'G', cost: 50, health: 3, ...PASSIVE }, () => ({
    whenBitten(zombie, lanes, log) {
      zombie.steps = 0;
      sidestep(zombie, lanes, log);
    },
    signs: (plant) => ({ sidestep: sidestepFrom(plant) }),
    diverts: true,
  })),

  springbean: define({ letters: 'SB', cost: 50, health: 5, ...PASSIVE, throws: 3 }, ({ throws }) => ({
    trap: {
      rank: 1,
      armedAt: 1,
      waits: true,
      radius: 0,
      once: true,
      act(plant, victims, log) {
        for (const zombie of victims) {
          zombie.x = Math.min(LAST_COLUMN, zombie.x + throws);
          zombie.steps = 0;
        }
        log?.push({ kind: 'sprang', plant: plantRef(plant), zombies: victims.map(zombieRef) });
      },
    },
    repels: true,
  })),

  spikeweed: define({ letters: 'SW', cost: 75, health: 4, ...PASSIVE, damage: 2 }, ({ damage }) => ({
    liesFlat: true,
    trap: { rank: 2, armedAt: 1, waits: true, radius: 0, once: false, act: striking('spiked', damage) },
    harms: true,
  })),

  cherrybomb: define(
    { letters: 'CB', cost: 150, health: 5, role: 'explosive', damage: 15, armedAt: 2, radius: 1 },
    ({ damage, armedAt, radius }) => ({
      trap: { rank: 4, armedAt, waits: false, radius, once: true, act: striking('exploded', damage, radius) },
      signs: (_, age) => ({ fuseIn: armedAt - age }),
      harms: true,
      lanesReached: radius,
      columnsBehind: radius,
      columnsAhead: radius,
      lifetime: armedAt,
      phase: (age) => age,
    }),
  ),

  torchwood: define({ letters: 'TW', cost: 125, health: 15, ...PASSIVE, boost: 2 }, ({ boost }) => ({
    lens: ({ damage }) => ({ damage: damage * boost, chills: false }),
    columnsAhead: LAST_COLUMN,
  })),

  threepeater: define(
    { letters: 'TP', cost: 225, health: 10, role: 'shooter', damage: 2, chills: false },
    (figures) => ({
      ...shooter(figures),
      lanesReached: 1,
    }),
  ),
};

function shooter({
  damage,
  chills,
}: PlantKind & { role: 'shooter' }): Pick<PlantRules, 'shot' | 'harms' | 'columnsAhead'> {
  return { shot: { damage, chills }, harms: true, columnsAhead: LAST_COLUMN };
}

function striking(kind: 'exploded' | 'spiked', damage: number, radius?: number): Trap['act'] {
  return (plant, victims, log) => {
    log?.push({ kind, plant: plantRef(plant), zombies: victims.map(zombieRef), damage, ...(radius && { radius }) });
    for (const victim of victims) hurt(victim, damage, log);
  };
}

export const PLANTS = Object.fromEntries(PLANT_TYPES.map((type) => [type, PLANT_RULES[type].figures])) as Readonly<
  Record<PlantType, PlantKind>
>;

const RULES_BY_CODE = PLANT_TYPES.map((type) => PLANT_RULES[type]);

export function plantRules({ code }: Plant): PlantRules {
  return RULES_BY_CODE[code] as PlantRules;
}

export function newPlant(type: PlantType, x: number, y: number, plantedOn: number): Plant {
  const code = PLANT_TYPES.indexOf(type);
  return { type, code, x, y, plantedOn, hp: (RULES_BY_CODE[code] as PlantRules).health };
}
