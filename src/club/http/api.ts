// Turns each declared route into an HTTP one: rates, then who is asking, then the input, and only then its handler.
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { SecretSchema } from '../../app/club/fields.ts';
import { type Person, ROLES } from '../../app/club/people.ts';
import type { Refusal } from '../../app/club/problems.ts';
import { type Access, ROUTE_NAMES, ROUTES, type Route, type RouteName } from '../../app/club/routes.ts';
import type { Caller, Club, Handlers } from '../club.ts';
import { hashOfSecret, holderOf } from '../people/people.ts';
import { badRequest, Refused } from '../refusals.ts';
import { Answers, refuse } from './answers.ts';
import { declaredBytes, readJsonBody } from './body.ts';
import { Transfers } from './transfers.ts';

type Exchange = Context<{ Bindings: HttpBindings }>;
type Anyone = Caller<Person | undefined>;
type Handler = (club: Club, input: unknown, caller: Anyone) => Promise<unknown>;

export function apiRoutes(
  club: Club,
  handlers: Handlers,
  addressOf: (request: IncomingMessage) => string,
): Hono<{ Bindings: HttpBindings }> {
  const uploads = new Transfers('uploads');
  const answers = new Answers();

  async function answer(name: RouteName, exchange: Exchange): Promise<Response> {
    const route: Route = ROUTES[name];
    const { incoming, outgoing } = exchange.env;
    const startedAt = performance.now();
    let caller: Anyone | undefined;
    let refusal: Refusal | undefined;
    try {
      const asking = await identify(club, incoming, addressOf(incoming), route.access);
      caller = asking;
      const who = asking.person?.id ?? asking.address;
      const handle = async (): Promise<unknown> =>
        (handlers[name] as Handler)(club, await inputOf(route, exchange), asking);
      const value = await (route.isUpload
        ? uploads.carry(who, declaredBytes(incoming, 'upload-bytes'), handle)
        : handle());
      if (route.method !== 'GET') await club.database.flushed();
      await answers.send(outgoing, who, route, value);
    } catch (error) {
      refusal = refusalOf(club, name, error);
      refuse(outgoing, refusal);
    }

    // Neither the path nor the input is logged: they hold ids that open a duel, tokens and codes.
    const isRoutine = refusal ? outgoing.statusCode === 429 : route.method === 'GET' || name === 'throw';
    const milliseconds = Math.round(performance.now() - startedAt);
    const entry = {
      route: name,
      status: outgoing.statusCode,
      refusal: refusal?.code,
      person: caller?.person?.id,
      milliseconds,
    };
    club.log[isRoutine ? 'debug' : 'info'](entry, 'request');
    return RESPONSE_ALREADY_SENT;
  }

  const routes = new Hono<{ Bindings: HttpBindings }>();
  for (const name of ROUTE_NAMES) {
    const { method, path } = ROUTES[name];
    routes.on(method, path, (exchange) => answer(name, exchange));
  }
  return routes;
}

async function identify(
  { database, rates }: Club,
  { headers }: IncomingMessage,
  address: string,
  access: Access,
): Promise<Anyone> {
  await rates.spend('address-requests', address);
  const host = headers.host ?? '';
  if (access === 'anyone') return { person: undefined, keyHash: '', address, host };

  const key = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (!v.is(SecretSchema, key)) throw new Refused({ code: 'not-signed-in' });
  const keyHash = hashOfSecret(key);
  const person = await holderOf(database.db, keyHash);
  if (person) await rates.spend('requests', person.id);
  if (access !== 'key') {
    if (!person) throw new Refused({ code: 'not-signed-in' });
    if (ROLES.indexOf(person.role) < ROLES.indexOf(access)) {
      throw new Refused({ code: access === 'owner' ? 'owner-only' : 'members-only' });
    }
  }
  return { person, keyHash, address, host };
}

async function inputOf(route: Route, { req, env }: Exchange): Promise<unknown> {
  const fields =
    route.method === 'GET'
      ? req.query()
      : await readJsonBody(env.incoming, route.isUpload ? 'upload-bytes' : 'request-bytes');
  const input = v.safeParse(route.input, { ...fields, ...req.param() }, { abortEarly: true });
  if (input.success) return input.output;
  throw badRequest(v.getDotPath(input.issues[0]) ?? '', input.issues[0].message);
}

function refusalOf({ database, log }: Club, route: RouteName, err: unknown): Refusal {
  if (err instanceof Refused) return err.refusal;
  const isAway = database.isAway(err);
  log[isAway ? 'warn' : 'error']({ route, err }, isAway ? 'database away' : 'request failed');
  return { code: isAway ? 'club-busy' : 'club-fault' };
}
