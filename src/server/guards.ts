import type { Context, MiddlewareHandler } from 'hono';
import type { ClientErrorStatusCode } from 'hono/utils/http-status';
import { CONTENT_SECURITY_POLICY } from './policy.ts';

const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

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
