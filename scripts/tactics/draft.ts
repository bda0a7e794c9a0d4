// A position together with the line that is meant to win it, and the random changes by which the miner shapes both.
import { pick, type Random } from '../../src/core/random.ts';
import { sum } from '../../src/core/sum.ts';
import { LANES, LAST_COLUMN, type Tile } from '../../src/lawn/board.ts';
import type { PlantedPlant, StandingZombie } from '../../src/lawn/level/level.ts';
import { type Move, SKIP } from '../../src/lawn/moves.ts';
import { PLANTS } from '../../src/lawn/plants.ts';
import type { PlantType } from '../../src/lawn/roster.ts';
import type { Position } from '../../src/lawn/tactics/notation.ts';
import { ZOMBIES } from '../../src/lawn/zombies.ts';
import type { Brief } from './brief.ts';

export interface Draft {
  readonly planted: readonly PlantedPlant[];
  readonly standing: readonly StandingZombie[];
  readonly line: readonly Move[];
  /** On offer beside the line's own plants. */
  readonly decoys: readonly PlantType[];
  readonly spareSun: number;
}

export function positionOf(
  { planted, standing, line, decoys, spareSun }: Draft,
  order: readonly PlantType[],
): Position {
  const sun = costOf(line) + spareSun;
  const isUsed = (type: PlantType): boolean => line.some((move) => move.kind === 'place' && move.plant === type);
  const plants = order.filter((type) => isUsed(type) || (decoys.includes(type) && PLANTS[type].cost <= sun));
  return { sun, plants, planted, standing };
}

export function costOf(line: readonly Move[]): number {
  return sum(line.map((move) => (move.kind === 'place' ? PLANTS[move.plant].cost : 0)));
}

/** Draws pieces within a few neighbouring lanes, where they can bear on each other. */
export class Drafter {
  readonly #brief: Brief;
  readonly #random: Random;
  readonly #lanes: readonly number[];

  constructor(brief: Brief, random: Random) {
    this.#brief = brief;
    this.#random = random;
    const { width } = brief;
    const top = random.below(LANES - width + 1);
    this.#lanes = Array.from({ length: width }, (_, index) => top + index);
  }

  draw(): Draft {
    const { moves, twist, mostPlanted, decoyCount, plants } = this.#brief;
    const planted = times(mostPlanted, () => this.#plant());
    const line = times(moves, () => this.#placement());
    const dug = planted[0];
    if (twist === 'skip') line[this.#random.below(moves - 1)] = SKIP;
    if (twist === 'remove' && dug) line[this.#random.below(moves)] = { kind: 'remove', x: dug.x, y: dug.y };
    const decoys = times(decoyCount, () => pick(this.#random, plants));
    return { planted, standing: times(2, () => this.#zombie()), line, decoys, spareSun: pick(this.#random, [0, 25]) };
  }

  change(draft: Draft): Draft {
    const random = this.#random;
    const { planted, standing, line, decoys } = draft;
    const changeOne = <T>(items: readonly T[], change: (item: T) => T): readonly T[] => {
      const index = random.below(Math.max(1, items.length));
      return items.map((item, at) => (at === index ? change(item) : item));
    };
    const replacePlacement = (by: (move: Move & Tile) => Move): Partial<Draft> => ({
      line: changeOne(line, (move) => (move.kind === 'place' ? by(move) : move)),
    });
    const changes: (() => Partial<Draft>)[] = [
      () => ({ standing: changeOne(standing, () => this.#zombie()) }),
      () => ({ standing: changeOne(standing, (zombie) => this.#nudged(zombie)) }),
      () => ({ standing: changeOne(standing, (zombie) => this.#withHealth(zombie)) }),
      () => ({ standing: changeOne(standing, ({ x, y }) => ({ ...this.#zombie(), x, y })) }),
      () => ({ standing: [...standing, this.#zombie()].slice(0, this.#brief.mostZombies) }),
      () => ({ standing: standing.toSpliced(random.below(standing.length), 1) }),
      () => ({ planted: changeOne(planted, () => this.#plant()) }),
      () => ({ planted: changeOne(planted, (plant) => this.#nudged(plant)) }),
      () => ({ planted: planted.toSpliced(random.below(planted.length + 1), 1) }),
      () => ({ planted: [...planted, this.#plant()].slice(0, this.#brief.mostPlanted) }),
      () => replacePlacement(() => this.#placement()),
      () => replacePlacement((move) => this.#nudged(move)),
      () => replacePlacement(({ x, y }) => ({ ...this.#placement(), x, y })),
      () => ({ decoys: changeOne(decoys, () => pick(random, this.#brief.plants)) }),
    ];
    const once = { ...draft, ...pick(random, changes)() };
    return random.below(3) === 0 ? this.change(once) : once;
  }

  #zombie(): StandingZombie {
    const zombie = {
      type: pick(this.#random, this.#brief.zombies),
      x: 2 + this.#random.below(LAST_COLUMN - 1),
      y: this.#lane(),
    };
    return this.#random.below(2) === 0 ? zombie : this.#withHealth(zombie);
  }

  #withHealth({ type, x, y }: StandingZombie): StandingZombie {
    const full = ZOMBIES[type].health;
    const health = full - this.#random.below(Math.ceil((full * 2) / 3));
    return health === full || this.#random.below(3) === 0 ? { type, x, y } : { type, x, y, health };
  }

  #plant(): PlantedPlant {
    const type = pick(this.#random, this.#brief.plants);
    // Shooters stand at the back, as they do in a real game.
    return { type, x: this.#random.below(PLANTS[type].role === 'shooter' ? 4 : LAST_COLUMN), y: this.#lane() };
  }

  #placement(): Move {
    const plant = pick(this.#random, this.#brief.plants);
    return { kind: 'place', plant, x: this.#random.below(LAST_COLUMN + 1), y: this.#lane() };
  }

  #nudged<Piece extends Tile>(piece: Piece): Piece {
    if (this.#random.below(3) === 0) return { ...piece, y: this.#lane() };
    return { ...piece, x: Math.min(LAST_COLUMN, Math.max(0, piece.x + pick(this.#random, [-2, -1, 1, 2]))) };
  }

  #lane(): number {
    return pick(this.#random, this.#lanes);
  }
}

function times<T>(count: number, make: () => T): T[] {
  return Array.from({ length: count }, make);
}
