import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { RefusalSchema } from '../../app/club/client.ts';
import { GreetingSchema, NewsSchema, SocketThrowSchema } from '../../app/club/news-messages.ts';
import { type Access, API_PATH, pathFieldsOf, ROUTE_NAMES, ROUTES, type Route } from '../../app/club/routes.ts';

const WHO: Readonly<Record<Access, string>> = {
  anyone: 'For anyone.',
  key: 'For any key, even one that the club has not seen.',
  guest: 'For guests and members.',
  member: 'For members.',
  owner: 'For the owner.',
};

/** A check that JSON Schema can't state, such as that a best-of is odd, is left out. */
function schemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { target: 'draft-2020-12', errorMode: 'ignore' });
  return converted;
}

function operationOf(operationId: string, route: Route): object {
  const inPath = pathFieldsOf(route);
  const fields = Object.entries(route.input.entries);
  const inBody = route.method === 'GET' ? [] : fields.filter(([name]) => !inPath.includes(name));
  const parameters = fields
    .filter((field) => !inBody.includes(field))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: schema.type !== 'optional',
      schema: schemaOf(schema),
    }));
  const body = { 'application/json': { schema: schemaOf(v.object(Object.fromEntries(inBody))) } };
  return {
    operationId,
    summary: route.about,
    description: WHO[route.access],
    security: route.access === 'anyone' ? [] : [{ key: [] }],
    parameters,
    ...(inBody.length > 0 && { requestBody: { required: true, content: body } }),
    responses: {
      200: { description: 'Done', content: { [route.type ?? 'application/json']: { schema: schemaOf(route.answer) } } },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** Made from the schemas that check the requests, so it can't fall behind them. */
export function openApiDocument(version: string, url: string | null): { openapi: string } & Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const name of ROUTE_NAMES) {
    const route: Route = ROUTES[name];
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route) };
  }
  const refusal = v.object({ ok: v.literal(false), ...RefusalSchema.entries });
  const description =
    'Every request is safe to repeat. A WebSocket at /news takes a Greeting and then SocketThrows, and sends News. See docs/club-api.md.';
  return {
    openapi: '3.1.0',
    info: { title: 'Rock Paper Zombies club', version, description },
    servers: [{ url: `${url ?? '/'}${API_PATH}` }],
    paths,
    components: {
      securitySchemes: {
        key: { type: 'http', scheme: 'bearer', description: '32 random bytes in hex, which the client makes' },
      },
      responses: {
        Refusal: { description: 'Refused', content: { 'application/json': { schema: schemaOf(refusal) } } },
      },
      schemas: {
        Greeting: schemaOf(GreetingSchema),
        SocketThrow: schemaOf(SocketThrowSchema),
        News: schemaOf(NewsSchema),
      },
    },
  };
}
