import * as v from 'valibot';
import { decodeText } from '../core/decode.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { CountSchema, IdSchema, PlayerNameSchema, PurposeSchema } from '../core/schemas.ts';
import { hasMoreValuesThan, isLargerThan } from '../core/sizes.ts';
import { type GameView, type LawnGame, LevelSourceSchema, SAVE_BYTES, ToolSchema } from './game.ts';
import { formatAction, History } from './history.ts';
import { asLevel, dealLevel } from './level/deal.ts';
import { formatVersionOf, MOST_TURNS } from './level/level.ts';
import { parseLevel } from './level/parse.ts';
import { writeDealtLevel } from './level/write.ts';

const FORMAT = 'rock-paper-zombies/lawn';
const NEWEST_VERSION = 2;

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.pipe(CountSchema, v.minValue(1)) });

const SaveSchema = v.object({
  ...HeaderSchema.entries,
  id: IdSchema,
  player: PlayerNameSchema,
  /** Left out of a game for the record. */
  purpose: v.optional(PurposeSchema),
  seed: v.string(),
  source: LevelSourceSchema,
  hinted: v.boolean(),
  selected: ToolSchema,
  position: CountSchema,
  moves: v.pipe(v.array(v.string()), v.maxLength(MOST_TURNS)),
  /** XML, so that one reader checks every level, wherever it comes from. */
  level: v.string(),
});

export type SaveData = v.InferOutput<typeof SaveSchema>;

export type SaveFault =
  | { readonly code: 'too-big'; readonly most: number }
  | { readonly code: 'not-json' | 'not-a-save' }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'bad-move'; readonly number: number; readonly move: string };

export interface SaveProblem {
  readonly code: 'bad-save';
  readonly file: string;
  readonly fault: SaveFault;
}

/** The parts of a save that never change as the game goes on. */
export function setupOf({
  seed,
  source,
  history,
}: GameView): Pick<SaveData, 'format' | 'version' | 'seed' | 'source' | 'level'> {
  const version = source.challenge ? 2 : formatVersionOf(asLevel(history.level));
  return { format: FORMAT, version, seed, source, level: writeDealtLevel(history.level) };
}

export function writeSave(game: GameView): string {
  const { id, player, hinted, selected, history } = game;
  const { level, ...setup } = setupOf(game);
  const moves = history.actions.map(formatAction);
  const purpose = game.purpose === 'record' ? undefined : game.purpose;
  const { position } = history;
  const save: SaveData = { ...setup, id, player, purpose, hinted, selected, position, moves, level };
  return `${JSON.stringify(save, null, 2)}\n`;
}

/** Reads a save, from its bytes or its text, and checks it by replaying it. `file` names it in a problem. */
export function parseSave(source: string | Uint8Array, file: string): Result<LawnGame, SaveProblem> {
  const json = isLargerThan(source, SAVE_BYTES) ? fail({ code: 'too-big', most: SAVE_BYTES }) : parseJson(source);
  return json.ok ? restoreGame(json.value, file) : fail({ code: 'bad-save', file, fault: json.error });
}

/** The same, for a save that is already out of its JSON. */
export function restoreGame(data: unknown, file: string): Result<LawnGame, SaveProblem> {
  const refuse = (fault: SaveFault): Result<never, SaveProblem> => fail({ code: 'bad-save', file, fault });

  if (!v.is(HeaderSchema, data)) return refuse({ code: 'not-a-save' });
  if (data.version > NEWEST_VERSION) return refuse({ code: 'newer-version', version: data.version });
  const save = v.safeParse(SaveSchema, data, { abortEarly: true });
  if (!save.success) return refuse({ code: 'bad-field', field: v.getDotPath(save.issues[0]) ?? '' });

  const { id, player, purpose = 'record', seed, source, hinted, selected, position, moves } = save.output;
  const level = parseLevel(save.output.level);
  if (!level.ok) return refuse({ code: 'bad-field', field: 'level' });
  if (position > moves.length) return refuse({ code: 'bad-field', field: 'position' });

  const history = History.replay(dealLevel(level.value, seed), moves);
  if (!history.ok) {
    const { index } = history.error;
    return refuse({ code: 'bad-move', number: index + 1, move: moves[index] ?? '' });
  }
  history.value.seek(position);
  return ok({ id, player, purpose, seed, source, hinted, selected, history: history.value });
}

/** Little but its moves adds to a save's values. Millions of them fit in the size limit, but not in the memory. */
const MOST_VALUES = 3 * MOST_TURNS;

function parseJson(source: string | Uint8Array): Result<unknown, SaveFault> {
  const text = decodeText(source);
  if (hasMoreValuesThan(text, MOST_VALUES)) return fail({ code: 'not-a-save' });
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail({ code: 'not-json' });
  }
}
