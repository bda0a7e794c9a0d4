import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits are only there to end a hang: no test asserts on time.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
