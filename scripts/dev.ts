// Serves the page from its source with hot reload, and the real routes behind it: `npm run dev [-- DATA_FOLDER]`.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createServer, type Plugin } from 'vite';
import { openStore } from '../src/node/store/store.ts';
import { serve } from '../src/server/serve.ts';

const DATA_FOLDER = resolve(process.argv[2] ?? '.cache/dev/data');
const NO_PAGE = resolve('.cache/dev/empty');

mkdirSync(NO_PAGE, { recursive: true });
const routes = await serve(openStore(DATA_FOLDER), NO_PAGE, [0]);
if (!routes.ok) throw new Error(`The routes can't be served: ${routes.error.code}.`);

const declareServer: Plugin = {
  name: 'declare-server',
  transformIndexHtml: (html) => html.replace(/(?<=name="rpz-store" content=")browser/, 'server'),
};
const page = await createServer({
  configFile: 'vite.config.ts',
  logLevel: 'info',
  plugins: [declareServer],
  // The Host is passed on as it is, so that the routes' guard finds it to match the Origin.
  server: { host: '127.0.0.1', proxy: { '^/api/': { target: routes.value.url, changeOrigin: false } } },
});
await page.listen();
page.printUrls();
console.log(`  Data folder: ${DATA_FOLDER}`);
