/** Which folders of `src/` each folder may import. docs/architecture.md gives the reasons. */
const LAYERS = {
  core: [],
  rps: ['core'],
  lawn: ['core'],
  i18n: ['core', 'rps', 'lawn', 'app'],
  app: ['core', 'rps', 'lawn'],
  node: ['core', 'rps', 'lawn', 'app'],
  terminal: ['core', 'rps', 'lawn', 'app', 'i18n'],
  server: ['core', 'rps', 'lawn', 'app'],
  club: ['core', 'rps', 'lawn', 'app', 'node', 'server'],
  web: ['core', 'rps', 'lawn', 'app', 'i18n'],
};

/** The parts of the front ends that hold a lawn session. */
const PLAYING = ['^src/terminal/lawn/(coach|dialogue|play|saving|screen)[.]ts$', '^src/web/lawn/(play/|open-game)'];
/** What they may load of the lawn: the names of things, and the solver, which each runs in its own way. */
const LAWN_VOCABULARY = '^src/lawn/((board|built-in|campaign|digest|moves|plants|zombies)[.]ts$|solver/)';

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer}-imports`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'catalogues-import-only-types',
      severity: 'error',
      from: { path: '^src/i18n/' },
      to: { path: '^src/', pathNot: '^src/i18n/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'browser-code-needs-no-node',
      severity: 'error',
      from: { path: '^src/(core|rps|lawn|i18n|app|web)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'front-ends-ask-the-session',
      severity: 'error',
      from: { path: '^src/(terminal|web)/', pathNot: '^src/web/store/' },
      to: { path: '^src/(lawn/history|app/(journal|stored-lawn|endings))[.]ts$' },
    },
    {
      name: 'a-game-on-screen-asks-no-rules',
      severity: 'error',
      from: { path: PLAYING },
      to: { path: '^src/lawn/', pathNot: LAWN_VOCABULARY, dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'main-leaves-the-page-alone',
      severity: 'error',
      from: { path: '^src/(main|wiring)' },
      to: { path: '^src/web/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
