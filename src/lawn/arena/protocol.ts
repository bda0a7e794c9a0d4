// What a lawn bot is shown.
import type { BotFault } from '../../core/bot-faults.ts';
import { PLANTS, type PlantKind, type PlantType } from '../plants.ts';
import { type ScheduledWave, schedule } from '../schedule.ts';
import type { State } from '../state.ts';
import { type View, view } from '../view.ts';
import { ZOMBIES } from '../zombies.ts';

/** What stays the same through a game. */
export interface Briefing {
  readonly name: string;
  /** Those on offer. */
  readonly plants: Readonly<Partial<Record<PlantType, PlantKind>>>;
  readonly zombies: typeof ZOMBIES;
  /** As it stands at the start. */
  readonly schedule: readonly ScheduledWave[];
}

/** One line to a bot. Only a game's first has the level. */
export interface Prompt {
  readonly state: View;
  readonly level?: Briefing;
}

/** Answers with a move as a player would type it. */
export type LawnBot = (prompt: Prompt) => Promise<string | BotFault>;

export function promptFor(state: State): Prompt {
  return state.turn === 0 ? { state: view(state), level: briefingOf(state) } : { state: view(state) };
}

function briefingOf(state: State): Briefing {
  const { name, plants } = state.level;
  return {
    name,
    plants: Object.fromEntries(plants.map((type) => [type, PLANTS[type]])),
    zombies: ZOMBIES,
    schedule: schedule(state),
  };
}
