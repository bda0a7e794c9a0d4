import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { ALIASES } from './scripts/aliases.js';
import { commonLetters } from './scripts/common-letters.js';
import { labFiles } from './scripts/lab-files.js';
import { licences, PAGE_NOTICES } from './scripts/licences.js';
import { notoHands } from './scripts/noto-hands.js';
import { LANGUAGES } from './src/i18n/language.ts';
import { CONTENT_SECURITY_POLICY } from './src/server/policy.ts';
import { LAB_FOLDER } from './src/web/lab/lab-files.ts';

/** A static host sends no headers of ours, so the built page carries the policy itself. */
const policyInPage: Plugin = {
  name: 'policy-in-page',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
    ),
};

/** What the page says where no script of ours can run to choose a language. */
const inEveryLanguage: Plugin = {
  name: 'in-every-language',
  transformIndexHtml: (html) =>
    html.replace(/<!-- in every language: (\w+) -->/g, (_, key) =>
      LANGUAGES.map((language) => {
        const words = JSON.parse(readFileSync(`src/i18n/${language}/no-page.json`, 'utf8'));
        return `<p lang="${language}">${words[key]}</p>`;
      }).join(''),
    ),
};

/** The manifest and the service worker. Only an exported site uses them: see src/web/store/offline.ts. */
const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Rock Paper Zombies',
    short_name: 'RP Zombies',
    theme_color: '#a5e1f7',
    background_color: '#a5e1f7',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, purpose })),
    ),
  },
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'sw.ts',
  injectManifest: {
    globIgnores: ['preview.png'],
    globPatterns: ['**/*.{html,js,css,svg,png,woff2,bin}'],
    // The worker is told of the lab's files, but fetches them only for those who have used them.
    maximumFileSizeToCacheInBytes: 20_000_000,
    rollupFormat: 'iife',
  },
  integration: { configureCustomSWViteBuild: (options) => void Object.assign(options, { logLevel: 'warn' }) },
});

export default defineConfig({
  root: 'src/web',
  // Relative, so that the site works under any path.
  base: './',
  logLevel: 'warn',
  plugins: [commonLetters, notoHands, labFiles(), policyInPage, inEveryLanguage, offline, licences(PAGE_NOTICES)],
  resolve: { alias: ALIASES },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows files from the page's own host, and nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The lab's editor is the one large chunk.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { chunkFileNames: ({ name }) => `${name === 'workbench' ? LAB_FOLDER : 'assets/'}[name]-[hash].js` },
    },
    // The browsers that have light-dark(), on which the themes rest.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
