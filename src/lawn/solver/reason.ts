// Why a hinted move is made. The line is played and watched, so a reason says only what really happens in it.
import { sum } from '../../core/sum.ts';
import { isSameTile } from '../board.ts';
import type { ZombieRef } from '../events.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANT_RULES, PLANTS, type PlantType } from '../plants.ts';
import type { State } from '../state.ts';
import type { ZombieType } from '../zombies.ts';
import { type Deed, deedsOf, eventsOf, nextToStrike } from './deeds.ts';

interface Target {
  readonly zombie: ZombieType;
  readonly lane: number;
}

/** A zombie is sent elsewhere. `onto` is the plant that next wounds or turns it. */
type Moved = Target & { readonly onto?: PlantType } & (
    | { readonly kind: 'diverts' | 'startles'; readonly toLane: number }
    | { readonly kind: 'throws'; readonly victims: number; readonly toColumn: number }
  );

/** `inTurns` counts from the hinted move: 0 is its own turn. */
export type HintReason =
  | { readonly kind: 'makes-sun'; readonly amount: number }
  | ({ readonly kind: 'shoots'; readonly chills: boolean; readonly isOnLawn: boolean } & Target)
  | ({ readonly kind: 'blocks'; readonly turns: number } & Target)
  | ({ readonly kind: 'explodes' | 'blasts'; readonly victims: number; readonly inTurns: number } & Target)
  | ({ readonly kind: 'hypnotizes' | 'takes-pole' | 'holds-fire' } & Target)
  | Moved
  | { readonly kind: 'covers'; readonly lanes: readonly number[] }
  | { readonly kind: 'kindles'; readonly shots: number; readonly lane: number }
  | { readonly kind: 'spikes'; readonly damage: number; readonly lane: number }
  | { readonly kind: 'makes-room'; readonly plant: PlantType }
  | { readonly kind: 'clears-the-way' | 'plain-shots'; readonly lane: number }
  | { readonly kind: 'saving-up' | 'too-early'; readonly plant: PlantType; readonly inTurns: number }
  | { readonly kind: 'digging-later'; readonly inTurns: number }
  | { readonly kind: 'nothing-more'; readonly turns: number }
  | { readonly kind: 'in-reserve' };

type Placement = Extract<Move, { kind: 'place' }>;
type Removal = Extract<Move, { kind: 'remove' }>;

/** The reason for the first move of a winning line. */
export function explainHint(state: State, line: readonly Move[]): HintReason {
  const [move] = line;
  if (!move || move.kind === 'skip') return explainSkip(state, line);
  return move.kind === 'place' ? explainPlacement(state, move, line) : explainRemoval(state, move, line);
}

function explainSkip(state: State, line: readonly Move[]): HintReason {
  const inTurns = line.findIndex((move) => move.kind !== 'skip');
  const next = line[inTurns];
  if (!next) return { kind: 'nothing-more', turns: line.length };
  if (next.kind !== 'place') return { kind: 'digging-later', inTurns };
  return { kind: PLANTS[next.plant].cost > state.sun ? 'saving-up' : 'too-early', plant: next.plant, inTurns };
}

function explainRemoval(state: State, move: Removal, line: readonly Move[]): HintReason {
  const successor = line.find((later) => later.kind === 'place' && isSameTile(later, move));
  if (successor?.kind === 'place') return { kind: 'makes-room', plant: successor.plant };
  // Left standing, the plant changes nothing but the sun until its first deed, so the line can be played that far.
  for (const { event } of deedsOf(move, state, line.with(0, SKIP))) {
    if (event.kind === 'sun-made') continue;
    if (event.kind !== 'shot') break;
    return isSameTile(event.plant, move)
      ? { kind: 'holds-fire', ...targetOf(event.zombie) }
      : { kind: 'plain-shots', lane: move.y };
  }
  return { kind: 'clears-the-way', lane: move.y };
}

function explainPlacement(state: State, move: Placement, line: readonly Move[]): HintReason {
  const deeds = [...deedsOf(move, state, line)];
  for (const deed of deeds) {
    const reason = explainSending(deed, state, move, line) ?? explainStrike(deed, deeds, state, move);
    if (reason) return reason;
  }
  return explainStanding(deeds, move);
}

function explainSending(deed: Deed, state: State, move: Placement, line: readonly Move[]): Moved | undefined {
  const { event, sequel } = deed;
  const follow = (zombie: ZombieRef, moved: Moved): Moved => {
    const onto = nextToStrike(zombie, deed, state, line);
    return onto ? { ...moved, onto } : moved;
  };
  if (event.kind === 'sprang' && event.zombies[0]) {
    const [first] = event.zombies;
    return follow(first, { kind: 'throws', ...targetOf(first), victims: event.zombies.length, toColumn: first.x });
  }
  if (sequel?.kind !== 'sidestepped' || !isSameTile(event.plant, move)) return undefined;
  const { zombie, fromLane } = sequel;
  const kind = event.kind === 'shot' ? 'startles' : 'diverts';
  return follow(zombie, { kind, zombie: zombie.type, lane: fromLane, toLane: zombie.y });
}

function explainStrike(deed: Deed, deeds: readonly Deed[], state: State, move: Placement): HintReason | undefined {
  const { event, inTurns, sequel } = deed;
  if (sequel?.kind === 'hypnotized') return { kind: 'hypnotizes', ...targetOf(sequel.zombie) };
  if (event.kind === 'shot') {
    const shots = eventsOf(deeds, 'shot');
    if (!isSameTile(event.plant, move)) return { kind: 'kindles', shots: shots.length, lane: move.y };
    const lanes = [...new Set(shots.map(({ zombie }) => zombie.y))].sort();
    if (lanes.length > 1) return { kind: 'covers', lanes };
    const chills = PLANT_RULES[move.plant].shot?.chills === true && !event.through;
    return { kind: 'shoots', ...targetOf(event.zombie), chills, isOnLawn: event.zombie.id < state.nextZombieId };
  }
  if (event.kind === 'spiked') {
    const damage = sum(eventsOf(deeds, 'spiked').map(({ damage, zombies }) => damage * zombies.length));
    return { kind: 'spikes', damage, lane: move.y };
  }
  if (event.kind !== 'exploded' || !event.zombies[0]) return undefined;
  const kind = event.radius ? 'blasts' : 'explodes';
  return { kind, ...targetOf(event.zombies[0]), victims: event.zombies.length, inTurns };
}

/** For a plant that only stands there. */
function explainStanding(deeds: readonly Deed[], move: Placement): HintReason {
  const [vault] = eventsOf(deeds, 'vaulted');
  const [bite] = eventsOf(deeds, 'bit-plant');
  const amount = sum(eventsOf(deeds, 'sun-made').map((event) => event.amount));
  // A sunflower that only pays for itself is there to be in the way.
  if (amount > (vault || bite ? PLANTS[move.plant].cost : 0)) return { kind: 'makes-sun', amount };
  if (vault) return { kind: 'takes-pole', ...targetOf(vault.zombie) };
  if (!bite) return { kind: 'in-reserve' };
  const turns = new Set(deeds.filter(({ event }) => event.kind === 'bit-plant').map(({ inTurns }) => inTurns)).size;
  return { kind: 'blocks', ...targetOf(bite.zombie), turns };
}

function targetOf({ type, y }: ZombieRef): Target {
  return { zombie: type, lane: y };
}
