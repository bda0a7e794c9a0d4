// Built on today's source and on the release's, so that the two can be timed in one run.
export { createOpponent } from '../src/rps/opponents/built-in.ts';
