import * as v from 'valibot';
import type { PlayerName, Purpose } from '../core/schemas.ts';
import { ChallengeSchema } from './credit.ts';
import type { History, HistoryView } from './history.ts';
import { PLANT_TYPES } from './roster.ts';

/** Where a level came from. `id` is a level's or tactic's id, a name, a file, a date, a difficulty or a seed, as the kind suggests. */
export const LevelSourceSchema = v.object({
  kind: v.picklist(['built-in', 'own', 'file', 'shared', 'daily', 'generated', 'endless', 'tactic', 'today', 'club']),
  id: v.string(),
  /** The score that came with it. */
  challenge: v.optional(ChallengeSchema),
});
export type LevelSource = v.InferOutput<typeof LevelSourceSchema>;

/** What the player is holding. */
export const ToolSchema = v.nullable(v.picklist([...PLANT_TYPES, 'shovel']));
export type Tool = v.InferOutput<typeof ToolSchema>;

export const SAVE_BYTES = 10_000_000;

/** Everything about one game: what a save holds. */
export interface LawnGame {
  /** The attempt's. */
  readonly id: string;
  readonly player: PlayerName;
  readonly purpose: Purpose;
  readonly seed: string;
  readonly source: LevelSource;
  /** Whether the solver has helped at any point. Undo doesn't clear it. */
  readonly hinted: boolean;
  readonly selected: Tool;
  readonly history: History;
}

/** A game that can be read, saved and shared, and not played. */
export interface GameView extends Omit<LawnGame, 'history'> {
  readonly history: HistoryView;
}
