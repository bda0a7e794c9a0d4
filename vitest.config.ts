import { defineConfig } from 'vitest/config';

// The limits are only there to end a hang: no test asserts on time.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

// A shared machine can stall a browser or a terminal, so in CI a test that ran out of time, and no other, runs again.
const retry = {
  count: process.env.CI ? 1 : 0,
  condition: /Timeout \d+ms exceeded|did not succeed in time|Test timed out/,
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...limits, retry, name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/package/**'] } },
      { test: { ...limits, name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
