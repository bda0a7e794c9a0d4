import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative, so that the site works under any path.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows files from the page's own host, and nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The browsers that have light-dark(), on which the themes rest.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
