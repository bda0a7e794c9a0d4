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

/** One that names no `input` takes nothing, and one that names no `answer` gives nothing. */
function route<
  Who extends Access,
  Input extends Route['input'] = typeof NOTHING,
  Answer extends Route['answer'] = typeof NOTHING,
>(
  method: Route['method'],
  path: string,
  access: Who,
  rest: Pick<Route, 'about' | 'isUpload' | 'isStreamed' | 'type'> & { input?: Input; answer?: Answer },
) {
  return { method, path, access, input: NOTHING as Input, answer: NOTHING as Route['answer'] as Answer, ...rest };
}

export const ROUTES = {
  about: route('GET', '/', 'anyone', {
    about: 'What a newcomer needs to know of this club',
    answer: AboutSchema,
  }),
  health: route('GET', '/health', 'anyone', {
    about: 'Answers 200 while the database does, and 503 otherwise',
    answer: v.object({ ok: v.literal(true) }),
  }),
  openApi: route('GET', '/openapi.json', 'anyone', {
    about: 'This document',
    answer: v.looseObject({ openapi: v.string() }),
  }),

  join: route('POST', '/members', 'key', {
    about: "Makes the key a member's. A guest who joins keeps their duels; a member is answered as they are",
    input: v.object({ name: ShortTextSchema, invite: v.optional(ShortTextSchema) }),
    answer: PersonSchema,
  }),
  signIn: route('POST', '/sign-in', 'key', {
    about: "Gives a fresh key to whoever a sign-in link is for. `name` is heeded when the owner's first link is used",
    input: v.object({ token: SecretSchema, name: v.optional(ShortTextSchema) }),
    answer: PersonSchema,
  }),
  signOut: route('DELETE', '/me/key', 'key', {
    about: 'Has the club forget this key',
  }),
  me: route('GET', '/me', 'guest', {
    about: 'Whose key this is',
    answer: PersonSchema,
  }),
  rename: route('PUT', '/me/name', 'member', {
    about: 'Changes your name',
    input: v.object({ name: ShortTextSchema }),
    answer: PersonSchema,
  }),
  deviceLink: route('POST', '/me/links', 'member', {
    about: 'Makes a short-lived link that signs in another device, in place of any earlier one',
    answer: SignInLinkSchema,
  }),
  myData: route('GET', '/me/data', 'guest', {
    about: 'All that the club holds of you',
    answer: v.looseObject({ person: PersonSchema }),
    isStreamed: true,
  }),
  leave: route('DELETE', '/me', 'key', {
    about: 'Deletes all that the club holds of you',
  }),

  createDuel: route('PUT', '/duels/:id', 'member', {
    about: 'Makes a duel under a random id of your choosing, and seats you',
    input: v.object({ id: NewDuelIdSchema, ...DUEL_RULES }),
    answer: DuelSchema,
  }),
  challenge: route('GET', '/duels/:id/challenge', 'anyone', {
    about: 'Who made a duel, its rules, and whether a seat is free',
    input: ID,
    answer: ChallengeSchema,
  }),
  takeSeat: route('POST', '/duels/:id/seat', 'key', {
    about:
      "Takes the free seat, or returns to yours. A key that the club doesn't know needs a name, and becomes a guest's",
    input: v.object({ ...ID.entries, name: v.optional(ShortTextSchema) }),
    answer: DuelSchema,
  }),
  duel: route('GET', '/duels/:id', 'guest', {
    about: 'One of your duels',
    input: ID,
    answer: DuelSchema,
  }),
  throw: route('POST', '/duels/:id/throws', 'guest', {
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
  }),
  resign: route('POST', '/duels/:id/resignation', 'guest', {
    about: "Gives up a duel. One that hasn't started is void",
    input: ID,
    answer: DuelSchema,
  }),
  rematch: route('POST', '/duels/:id/rematch', 'guest', {
    about: 'Offers or accepts the rematch of a finished duel, and answers with the new one',
    input: ID,
    answer: DuelSchema,
  }),
  rivalry: route('GET', '/duels/:id/rivalry', 'guest', {
    about: "Your record against this duel's rival, and the throws from which habits are read",
    input: ID,
    answer: RivalrySchema,
  }),
  duels: route('GET', '/duels', 'guest', {
    about: 'Your open duels, or your finished ones, newest first',
    input: v.object({ show: v.optional(v.picklist(['open', 'finished']), 'open'), ...PAGING }),
    answer: v.object(pageOf(DuelSchema)),
  }),
  rivals: route('GET', '/rivals', 'guest', {
    about: 'Your record against each rival, the most played first',
    input: PAGED,
    answer: v.object(pageOf(RivalSchema)),
  }),
  ratings: route('GET', '/ratings', 'member', {
    about: 'The members who have played a rated duel, best first',
    input: PAGED,
    answer: v.object(pageOf(RatedSchema)),
  }),

  sendGame: route('POST', '/games', 'member', {
    about: 'Has the club replay a finished lawn game, and rank it',
    input: SentGameSchema,
    answer: JudgementSchema,
    isUpload: true,
  }),
  board: route('GET', '/boards/:board', 'member', {
    about: "Each member's best on a level. Attempts and hints are self-reported",
    input: v.object({ board: BoardNameSchema, ...PAGING }),
    answer: BoardSchema,
  }),
  replay: route('GET', '/boards/:board/moves/:member', 'member', {
    about: "A ranked game's moves: your own, or another's once you have won the level or its day or week is over",
    input: v.object({ board: BoardNameSchema, ...MEMBER.entries }),
    answer: ReplaySchema,
  }),

  publish: route('POST', '/levels', 'member', {
    about: 'Publishes a level, with your own win of it',
    input: SubmissionSchema,
    answer: ClubLevelSchema,
    isUpload: true,
  }),
  levels: route('GET', '/levels', 'member', {
    about: 'The published levels',
    input: v.object({
      order: v.optional(v.picklist(LEVEL_ORDERS), 'new'),
      author: v.optional(ClubIdSchema),
      ...PAGING,
    }),
    answer: v.object(pageOf(ClubLevelSchema)),
  }),
  level: route('GET', '/levels/:id', 'member', {
    about: 'A published level, with its file',
    input: ID,
    answer: v.object({ ...ClubLevelSchema.entries, xml: v.string() }),
  }),
  like: route('PUT', '/levels/:id/like', 'member', {
    about: 'Likes a level, or takes that back',
    input: v.object({ ...ID.entries, likes: v.boolean() }),
    answer: ClubLevelSchema,
  }),
  removeLevel: route('DELETE', '/levels/:id', 'member', {
    about: 'Removes a level and its board. For its author and the owner',
    input: ID,
  }),

  enterBot: route('PUT', '/me/bot', 'member', {
    about: 'Enters a bot, in place of your earlier one',
    input: BotFileSchema,
    isUpload: true,
  }),
  bots: route('GET', '/bots', 'member', {
    about: "The bots' standings: by rungs, then by return",
    input: PAGED,
    answer: v.object(pageOf(BotStandingSchema)),
  }),
  bot: route('GET', '/bots/:member', 'member', {
    about: "A bot's source, results and log. For its author and the owner",
    input: MEMBER,
    answer: BotSchema,
  }),
  removeBot: route('DELETE', '/bots/:member', 'member', {
    about: 'Removes a bot. For its author and the owner',
    input: MEMBER,
  }),

  members: route('GET', '/members', 'owner', {
    about: 'Members and guests, by name. `search` is how the name starts',
    input: v.object({ search: v.optional(ShortTextSchema), ...PAGING }),
    answer: v.object(pageOf(MemberSchema)),
  }),
  removeMember: route('DELETE', '/members/:member', 'owner', {
    about: 'Deletes all that the club holds of a member or a guest',
    input: MEMBER,
  }),
  resetKey: route('POST', '/members/:member/reset', 'owner', {
    about: 'Signs a member out everywhere, and makes a link that signs them in again',
    input: MEMBER,
    answer: SignInLinkSchema,
  }),
  invite: route('GET', '/invite', 'owner', {
    about: 'The invitation code',
    answer: InviteSchema,
  }),
  setInvite: route('PUT', '/invite', 'owner', {
    about: 'Changes the invitation code. With none, anyone may join',
    input: v.object({ invite: v.nullable(ShortTextSchema) }),
    answer: InviteSchema,
  }),
  marks: route('GET', '/marks.csv', 'owner', {
    about: 'A row for each member, for a spreadsheet',
    answer: v.string(),
    type: 'text/csv',
  }),
};

export type RouteName = keyof typeof ROUTES;
export const ROUTE_NAMES = Object.keys(ROUTES) as readonly RouteName[];

export type InputOf<Name extends RouteName> = v.InferInput<(typeof ROUTES)[Name]['input']>;
export type AnswerOf<Name extends RouteName> = v.InferOutput<(typeof ROUTES)[Name]['answer']>;

/** The fields of a route's input that its path holds. */
export function pathFieldsOf({ path }: Route): string[] {
  return path.split('/').flatMap((step) => (step.startsWith(':') ? step.slice(1) : []));
}
