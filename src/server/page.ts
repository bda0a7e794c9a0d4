import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';

/** What makes an exported site work offline and install. The page of `rpz web` has neither. */
const STATIC_HOST_ONLY = /^(sw\.js|manifest\.webmanifest)$/;
const ALREADY_PACKED = /\.(png|woff2|bin)$/;

/** The built page, read once: no request ever names a path on the disk, and an upgrade can't change it mid-game. */
export function pageRoutes(folder: string, host: 'server' | 'club' = 'server'): Hono {
  const routes = new Hono();
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const name = path.replaceAll(sep, '/');
    if ((host === 'server' && STATIC_HOST_ONLY.test(name)) || !statSync(join(folder, path)).isFile()) continue;
    const isIndex = name === 'index.html';
    const bytes = readFileSync(join(folder, path));
    const plain = new Uint8Array(
      isIndex ? Buffer.from((host === 'club' ? declareClub : declareServer)(bytes.toString())) : bytes,
    );
    let packed: Promise<Uint8Array<ArrayBuffer>> | undefined;

    routes.on('GET', isIndex ? ['/', `/${name}`] : [`/${name}`], async (context) => {
      context.header('Content-Type', getMimeType(name));
      // An asset's name holds a hash of its content.
      context.header('Cache-Control', name.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      context.header('Vary', 'Accept-Encoding');
      const takesGzip = /\bgzip\b(?!;q=0(?![.\d]))/.test(context.req.header('Accept-Encoding') ?? '');
      if (!takesGzip || ALREADY_PACKED.test(name)) return send(context, plain);
      packed ??= promisify(gzip)(plain).then((zipped) => new Uint8Array(zipped));
      context.header('Content-Encoding', 'gzip');
      return send(context, await packed);
    });
  }
  return routes;
}

/** As a stream, because a Response copies its bytes: megabytes for each download that is under way. */
function send(context: Context, bytes: Uint8Array): Response {
  return context.body(ReadableStream.from([bytes]), 200, { 'Content-Length': String(bytes.length) });
}

/** The page is built for a static host, and says so. Here it must say that its store is this server. */
function declareServer(html: string): string {
  const declared = html.replace(/(?<=<meta name="rpz-store" content=")browser/, 'server');
  if (declared === html) throw new Error('The built page does not declare its store.');
  return declared.replace(/<link rel="manifest"[^>]*>/, '');
}

/** A club's page keeps solo play in the browser, as on a static host, and has the club besides. */
function declareClub(html: string): string {
  return html.replace('<meta name="rpz-store"', '<meta name="rpz-club" content="here" />$&');
}
