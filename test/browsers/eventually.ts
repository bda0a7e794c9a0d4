import { vi } from 'vitest';

/** What `read` gives once it no longer throws. The limit only ends a hang. */
export const eventually = (read) => vi.waitFor(read, { timeout: 100_000, interval: 100 });
