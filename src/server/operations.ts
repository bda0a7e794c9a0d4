import { Hono } from 'hono';
import * as v from 'valibot';
import { OPERATIONS, type Operation } from '../app/operations.ts';
import { orProblem, type Store } from '../app/store.ts';
import { jsonBody, refuse } from './guards.ts';

/** One route for each operation of the store: its arguments go in as a JSON array. */
export function operationRoutes(store: Store): Hono {
  const routes = new Hono();
  for (const operation of Object.keys(OPERATIONS) as (keyof Store)[]) {
    const schema = v.pipe(v.string(), v.parseJson(), (OPERATIONS[operation] as Operation).args);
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
