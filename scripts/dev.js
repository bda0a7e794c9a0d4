// Serves the page from its source with hot reload, and the real routes behind it on a data folder of its own.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createServer, runnerImport } from 'vite';

const DATA_FOLDER = resolve('.cache/dev/data');
const NO_PAGE = resolve('.cache/dev/empty');

const fromSource = async (file) => (await runnerImport(resolve(file))).module;
const [{ openStore }, { serve }] = await Promise.all(
  ['src/node/store/store.ts', 'src/server/serve.ts'].map(fromSource),
);
mkdirSync(NO_PAGE, { recursive: true });
const { value: routes } = await serve(openStore(DATA_FOLDER), NO_PAGE, [0]);

const declareServer = {
  name: 'declare-server',
  transformIndexHtml: (html) => html.replace(/(?<=name="rpz-store" content=")browser/, 'server'),
};
const page = await createServer({
  configFile: 'vite.config.ts',
  logLevel: 'info',
  plugins: [declareServer],
  // The Host is passed on as it is, so that the routes' guard finds it to match the Origin.
  server: { host: '127.0.0.1', proxy: { '^/api/': { target: routes.url, changeOrigin: false } } },
});
await page.listen();
page.printUrls();
console.log(`  Data folder: ${DATA_FOLDER}`);
