import { defineConfig } from 'vitest/config';

// The limits are only there to end a hang: no test asserts on time.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...limits, name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/package/**'] } },
      { test: { ...limits, name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
