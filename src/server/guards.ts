import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { every } from 'hono/combine';
import type { ClientErrorStatusCode } from 'hono/utils/http-status';
import { hasMoreValuesThan } from '../core/sizes.ts';
import { SAVE_BYTES } from '../lawn/game.ts';
import { CONTENT_SECURITY_POLICY } from './policy.ts';

const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** The largest save, if JSON had to escape every character of it, and some room for its name. */
const MOST_REQUEST_BYTES = 2 * SAVE_BYTES + 1_000;
/** Ten times the moves of the longest lawn game. */
const MOST_REQUEST_VALUES = 1_000_000;

const HEADERS = {
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export function refuse(context: Context, status: ClientErrorStatusCode | 500, message: string): Response {
  return context.json({ ok: false, error: { code: 'refused', message } }, status);
}

export const safeHeaders: MiddlewareHandler = async (context, next) => {
  for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  await next();
};

/** Any site that the player visits can aim a request at this port, or point a name of its own at 127.0.0.1. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin } = context.req.header();
  if (!LOCAL_HOST.test(host)) return refuse(context, 403, 'The Host must be 127.0.0.1 or localhost');
  if (origin !== undefined && origin !== `http://${host}`) return refuse(context, 403, 'Other origins are refused');
  return next();
};

/** Lets through only a body that claims to be JSON, and is small enough to parse. */
export const jsonBody: MiddlewareHandler = every(
  async (context, next) => {
    // A form on another site can't send this type.
    if (!/^application\/json\s*(;|$)/i.test(context.req.header('Content-Type') ?? '')) {
      return refuse(context, 415, 'The Content-Type must be application/json');
    }
    // bodyLimit copies a request that comes in chunks, which it can't do with the Node adapter's stand-in for one.
    const { url, method, headers } = context.req.raw;
    if (!headers.has('Content-Length')) {
      context.req.raw = new Request(url, { method, headers, body: context.req.raw.body, duplex: 'half' });
    }
    return next();
  },
  bodyLimit({
    maxSize: MOST_REQUEST_BYTES,
    onError: (context) => refuse(context, 413, `A request holds at most ${MOST_REQUEST_BYTES} bytes`),
  }),
  async (context, next) =>
    hasMoreValuesThan(await context.req.text(), MOST_REQUEST_VALUES)
      ? refuse(context, 413, `A request holds at most ${MOST_REQUEST_VALUES} values`)
      : next(),
);
