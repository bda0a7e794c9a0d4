import { Hono } from 'hono';
import * as v from 'valibot';
import {
  GameChangeSchema,
  GameResultSchema,
  LeaderboardQuerySchema,
  RoundRecordSchema,
  SettingsSchema,
  StoredGameSchema,
} from '../app/records.ts';
import { orProblem, type Store } from '../app/store.ts';
import { isLargerThan } from '../core/decode.ts';
import { CountSchema, IdSchema, nameSchema, PlayerSchema } from '../core/schemas.ts';
import { LEVEL_LIMITS } from '../lawn/level/level.ts';
import { SAVE_BYTES } from '../lawn/save.ts';
import { MODES } from '../rps/gestures.ts';
import { jsonBody, refuse } from './guards.ts';

const Name = nameSchema('player');
/** Only compared with names that are there, which a file put in the data folder may have made longer than is allowed. */
const Sought = v.string();
const textUpTo = (bytes: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => !isLargerThan(text, bytes), `Larger than ${bytes} bytes`),
  );

const ARGUMENTS: { readonly [Operation in keyof Store]: v.GenericSchema<unknown, Parameters<Store[Operation]>> } = {
  putGame: v.strictTuple([StoredGameSchema]),
  changeGame: v.strictTuple([GameChangeSchema]),
  getGame: v.strictTuple([Sought]),
  listGames: v.strictTuple([PlayerSchema]),
  deleteGame: v.strictTuple([IdSchema]),
  recordResult: v.strictTuple([GameResultSchema]),
  listResults: v.strictTuple([PlayerSchema]),
  leaderboard: v.strictTuple([LeaderboardQuerySchema]),
  recordRound: v.strictTuple([RoundRecordSchema]),
  lifetimeTally: v.strictTuple([Name]),
  recallRounds: v.strictTuple([Name, v.picklist(MODES), CountSchema]),
  forgetThrows: v.strictTuple([Name]),
  listPlayers: v.strictTuple([]),
  renamePlayer: v.strictTuple([Name, Name]),
  removePlayer: v.strictTuple([Name]),
  listSaves: v.strictTuple([PlayerSchema]),
  getSave: v.strictTuple([PlayerSchema, Sought]),
  putSave: v.strictTuple([PlayerSchema, nameSchema('save'), textUpTo(SAVE_BYTES)]),
  deleteSave: v.strictTuple([PlayerSchema, Sought]),
  listLevels: v.strictTuple([]),
  getLevel: v.strictTuple([Sought]),
  putLevel: v.strictTuple([nameSchema('level'), textUpTo(LEVEL_LIMITS.bytes)]),
  deleteLevel: v.strictTuple([Sought]),
  getSettings: v.strictTuple([]),
  putSettings: v.strictTuple([SettingsSchema]),
};

/** One route for each operation of the store: its arguments go in as a JSON array. */
export function operationRoutes(store: Store): Hono {
  const routes = new Hono();
  for (const operation of Object.keys(ARGUMENTS) as (keyof Store)[]) {
    const schema = v.pipe(v.string(), v.parseJson(), ARGUMENTS[operation] as v.GenericSchema<unknown, unknown[]>);
    routes.post(`/${operation}`, jsonBody, async (context) => {
      const args = v.safeParse(schema, await context.req.text(), { abortEarly: true });
      if (!args.success) return refuse(context, 400, describe(args.issues[0]));
      const answer = await orProblem(() => Reflect.apply(store[operation], store, args.output));
      return context.json(answer, answer.ok ? 200 : 500);
    });
  }
  return routes;
}

const LONGEST_MESSAGE = 200;

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return `${path === null ? '' : `Argument ${path}: `}${issue.message}`.slice(0, LONGEST_MESSAGE);
}
