import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/bundled-tests.js';
import { PROGRAMS } from './scripts/system-programs.js';

// The limits are only there to end a hang: no test asserts on time.
const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 20 } },
  // Files take turns in a worker, so that the source is loaded and Chromium is started once.
  isolate: false,
  tags: PROGRAMS.flatMap(({ tag }) => (tag ? { name: tag } : [])),
};

/** A test's file name says what it needs: see docs/testing.md. */
const KINDS = ['slow', 'cli', 'tty', 'page', 'browsers'];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          ...shared,
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: [`test/**/*.{${KINDS},postgres}.test.ts`, 'test/package/**'],
        },
      },
      ...KINDS.map((name) => ({
        plugins: [bundledTests],
        test: { ...shared, name, include: [`test/**/*.${name}.test.ts`] },
      })),
      {
        test: {
          ...shared,
          name: 'postgres',
          // The club's suite again, on its other database, and what only several processes show.
          include: ['test/club/*.slow.test.ts', 'test/**/*.postgres.test.ts'],
          globalSetup: 'test/support/postgres-setup.ts',
        },
      },
      { test: { ...shared, name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
