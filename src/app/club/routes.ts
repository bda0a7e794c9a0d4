// Each route is declared once, here. The server's checks, the client's methods and the OpenAPI document all follow.
// Every request is safe to repeat, which is why clients choose their own keys and ids.
import * as v from 'valibot';
import { CountSchema } from '../../core/schemas.ts';
import { GESTURES } from '../../rps/gestures.ts';
import {
  BoardNameSchema,
  BoardSchema,
  ClubLevelSchema,
  JudgementSchema,
  LEVEL_ORDERS,
  ReplaySchema,
  SentGameSchema,
  SubmissionSchema,
} from './boards.ts';
import { BotFileSchema, BotSchema, BotStandingSchema } from './bots.ts';
import { ChallengeSchema, DUEL_RULES, DuelSchema, RatedSchema, RivalrySchema, RivalSchema } from './duels.ts';
import { ClubIdSchema, PAGING, pageOf, SecretSchema, ShortTextSchema } from './fields.ts';
import { AboutSchema, InviteSchema, MemberSchema, PersonSchema, type Role, SignInLinkSchema } from './people.ts';

export const API_PATH = 'api/club/v1';

/** `key` takes any key, even one that the club has not seen. A role includes those above it. */
export type Access = 'anyone' | 'key' | Role;

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** `:name` stands for that field of the input. The other fields are the query of a GET, or else a JSON body. */
  readonly path: string;
  readonly access: Access;
  readonly about: string;
  readonly input: v.ObjectSchema<v.ObjectEntries, undefined>;
  readonly answer: v.GenericSchema;
  /** Its body may be as large as `upload-bytes`. */
  readonly isUpload?: true;
  /** The answer has no bound, so its lists are read from the database as they are sent. */
  readonly isStreamed?: true;
  /** The answer is a text of this type, not JSON. */
  readonly type?: string;
}

const NOTHING = v.object({});
const ID = v.object({ id: ClubIdSchema });
const MEMBER = v.object({ member: ClubIdSchema });
const PAGED = v.object(PAGING);

/** Whoever knows a duel's id may take its free seat, so it must be too long to guess. */
const NewDuelIdSchema = v.pipe(ClubIdSchema, v.minLength(16));

export const ROUTES = {
  about: {
    method: 'GET',
    path: '/',
    access: 'anyone',
    about: 'What a newcomer needs to know of this club',
    input: NOTHING,
    answer: AboutSchema,
  },
  health: {
    method: 'GET',
    path: '/health',
    access: 'anyone',
    about: 'Answers 200 while the database does, and 503 otherwise',
    input: NOTHING,
    answer: v.object({ ok: v.literal(true) }),
  },
  openApi: {
    method: 'GET',
    path: '/openapi.json',
    access: 'anyone',
    about: 'This document',
    input: NOTHING,
    answer: v.looseObject({ openapi: v.string() }),
  },

  join: {
    method: 'POST',
    path: '/members',
    access: 'key',
    about: "Makes the key a member's. A guest who joins keeps their duels; a member is answered as they are",
    input: v.object({ name: ShortTextSchema, invite: v.optional(ShortTextSchema) }),
    answer: PersonSchema,
  },
  signIn: {
    method: 'POST',
    path: '/sign-in',
    access: 'key',
    about: "Gives a fresh key to whoever a sign-in link is for. `name` is heeded when the owner's first link is used",
    input: v.object({ token: SecretSchema, name: v.optional(ShortTextSchema) }),
    answer: PersonSchema,
  },
  signOut: {
    method: 'DELETE',
    path: '/me/key',
    access: 'key',
    about: 'Has the club forget this key',
    input: NOTHING,
    answer: NOTHING,
  },
  me: { method: 'GET', path: '/me', access: 'guest', about: 'Whose key this is', input: NOTHING, answer: PersonSchema },
  rename: {
    method: 'PUT',
    path: '/me/name',
    access: 'member',
    about: 'Changes your name',
    input: v.object({ name: ShortTextSchema }),
    answer: PersonSchema,
  },
  deviceLink: {
    method: 'POST',
    path: '/me/links',
    access: 'member',
    about: 'Makes a short-lived link that signs in another device, in place of any earlier one',
    input: NOTHING,
    answer: SignInLinkSchema,
  },
  myData: {
    method: 'GET',
    path: '/me/data',
    access: 'guest',
    about: 'All that the club holds of you',
    input: NOTHING,
    answer: v.looseObject({ person: PersonSchema }),
    isStreamed: true,
  },
  leave: {
    method: 'DELETE',
    path: '/me',
    access: 'key',
    about: 'Deletes all that the club holds of you',
    input: NOTHING,
    answer: NOTHING,
  },

  createDuel: {
    method: 'PUT',
    path: '/duels/:id',
    access: 'member',
    about: 'Makes a duel under a random id of your choosing, and seats you',
    input: v.object({ id: NewDuelIdSchema, ...DUEL_RULES }),
    answer: DuelSchema,
  },
  challenge: {
    method: 'GET',
    path: '/duels/:id/challenge',
    access: 'anyone',
    about: 'Who made a duel, its rules, and whether a seat is free',
    input: ID,
    answer: ChallengeSchema,
  },
  takeSeat: {
    method: 'POST',
    path: '/duels/:id/seat',
    access: 'key',
    about:
      "Takes the free seat, or returns to yours. A key that the club doesn't know needs a name, and becomes a guest's",
    input: v.object({ ...ID.entries, name: v.optional(ShortTextSchema) }),
    answer: DuelSchema,
  },
  duel: {
    method: 'GET',
    path: '/duels/:id',
    access: 'guest',
    about: 'One of your duels',
    input: ID,
    answer: DuelSchema,
  },
  throw: {
    method: 'POST',
    path: '/duels/:id/throws',
    access: 'guest',
    about: 'Throws in a round, counted from 1. It is answered once stored, and the round is decided when both are in',
    input: v.object({
      ...ID.entries,
      round: v.pipe(CountSchema, v.minValue(1)),
      gesture: v.picklist(GESTURES),
      line: v.optional(
        v.pipe(ClubIdSchema, v.description('Your socket for news, which is then not told what the answer tells')),
      ),
    }),
    answer: DuelSchema,
  },
  resign: {
    method: 'POST',
    path: '/duels/:id/resignation',
    access: 'guest',
    about: "Gives up a duel. One that hasn't started is void",
    input: ID,
    answer: DuelSchema,
  },
  rematch: {
    method: 'POST',
    path: '/duels/:id/rematch',
    access: 'guest',
    about: 'Offers or accepts the rematch of a finished duel, and answers with the new one',
    input: ID,
    answer: DuelSchema,
  },
  rivalry: {
    method: 'GET',
    path: '/duels/:id/rivalry',
    access: 'guest',
    about: "Your record against this duel's rival, and the throws from which habits are read",
    input: ID,
    answer: RivalrySchema,
  },
  duels: {
    method: 'GET',
    path: '/duels',
    access: 'guest',
    about: 'Your open duels, or your finished ones, newest first',
    input: v.object({ show: v.optional(v.picklist(['open', 'finished']), 'open'), ...PAGING }),
    answer: v.object(pageOf(DuelSchema)),
  },
  rivals: {
    method: 'GET',
    path: '/rivals',
    access: 'guest',
    about: 'Your record against each rival, the most played first',
    input: PAGED,
    answer: v.object(pageOf(RivalSchema)),
  },
  ratings: {
    method: 'GET',
    path: '/ratings',
    access: 'member',
    about: 'The members who have played a rated duel, best first',
    input: PAGED,
    answer: v.object(pageOf(RatedSchema)),
  },

  sendGame: {
    method: 'POST',
    path: '/games',
    access: 'member',
    about: 'Has the club replay a finished lawn game, and rank it',
    input: SentGameSchema,
    answer: JudgementSchema,
    isUpload: true,
  },
  board: {
    method: 'GET',
    path: '/boards/:board',
    access: 'member',
    about: "Each member's best on a level. Attempts and hints are self-reported",
    input: v.object({ board: BoardNameSchema, ...PAGING }),
    answer: BoardSchema,
  },
  replay: {
    method: 'GET',
    path: '/boards/:board/moves/:member',
    access: 'member',
    about: "A ranked game's moves: your own, or another's once you have won the level or its day or week is over",
    input: v.object({ board: BoardNameSchema, ...MEMBER.entries }),
    answer: ReplaySchema,
  },

  publish: {
    method: 'POST',
    path: '/levels',
    access: 'member',
    about: 'Publishes a level, with your own win of it',
    input: SubmissionSchema,
    answer: ClubLevelSchema,
    isUpload: true,
  },
  levels: {
    method: 'GET',
    path: '/levels',
    access: 'member',
    about: 'The published levels',
    input: v.object({
      order: v.optional(v.picklist(LEVEL_ORDERS), 'new'),
      author: v.optional(ClubIdSchema),
      ...PAGING,
    }),
    answer: v.object(pageOf(ClubLevelSchema)),
  },
  level: {
    method: 'GET',
    path: '/levels/:id',
    access: 'member',
    about: 'A published level, with its file',
    input: ID,
    answer: v.object({ ...ClubLevelSchema.entries, xml: v.string() }),
  },
  like: {
    method: 'PUT',
    path: '/levels/:id/like',
    access: 'member',
    about: 'Likes a level, or takes that back',
    input: v.object({ ...ID.entries, likes: v.boolean() }),
    answer: ClubLevelSchema,
  },
  removeLevel: {
    method: 'DELETE',
    path: '/levels/:id',
    access: 'member',
    about: 'Removes a level and its board. For its author and the owner',
    input: ID,
    answer: NOTHING,
  },

  enterBot: {
    method: 'PUT',
    path: '/me/bot',
    access: 'member',
    about: 'Enters a bot, in place of your earlier one',
    input: BotFileSchema,
    answer: NOTHING,
    isUpload: true,
  },
  bots: {
    method: 'GET',
    path: '/bots',
    access: 'member',
    about: "The bots' standings: by rungs, then by return",
    input: PAGED,
    answer: v.object(pageOf(BotStandingSchema)),
  },
  bot: {
    method: 'GET',
    path: '/bots/:member',
    access: 'member',
    about: "A bot's source, results and log. For its author and the owner",
    input: MEMBER,
    answer: BotSchema,
  },
  removeBot: {
    method: 'DELETE',
    path: '/bots/:member',
    access: 'member',
    about: 'Removes a bot. For its author and the owner',
    input: MEMBER,
    answer: NOTHING,
  },

  members: {
    method: 'GET',
    path: '/members',
    access: 'owner',
    about: 'Members and guests, by name. `search` is how the name starts',
    input: v.object({ search: v.optional(ShortTextSchema), ...PAGING }),
    answer: v.object(pageOf(MemberSchema)),
  },
  removeMember: {
    method: 'DELETE',
    path: '/members/:member',
    access: 'owner',
    about: 'Deletes all that the club holds of a member or a guest',
    input: MEMBER,
    answer: NOTHING,
  },
  resetKey: {
    method: 'POST',
    path: '/members/:member/reset',
    access: 'owner',
    about: 'Signs a member out everywhere, and makes a link that signs them in again',
    input: MEMBER,
    answer: SignInLinkSchema,
  },
  invite: {
    method: 'GET',
    path: '/invite',
    access: 'owner',
    about: 'The invitation code',
    input: NOTHING,
    answer: InviteSchema,
  },
  setInvite: {
    method: 'PUT',
    path: '/invite',
    access: 'owner',
    about: 'Changes the invitation code. With none, anyone may join',
    input: v.object({ invite: v.nullable(ShortTextSchema) }),
    answer: InviteSchema,
  },
  marks: {
    method: 'GET',
    path: '/marks.csv',
    access: 'owner',
    about: 'A row for each member, for a spreadsheet',
    input: NOTHING,
    answer: v.string(),
    type: 'text/csv',
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
export const ROUTE_NAMES = Object.keys(ROUTES) as readonly RouteName[];

export type InputOf<Name extends RouteName> = v.InferInput<(typeof ROUTES)[Name]['input']>;
export type AnswerOf<Name extends RouteName> = v.InferOutput<(typeof ROUTES)[Name]['answer']>;

/** The fields of a route's input that its path holds. */
export function pathFieldsOf({ path }: Route): string[] {
  return path.split('/').flatMap((step) => (step.startsWith(':') ? step.slice(1) : []));
}
