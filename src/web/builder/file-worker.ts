// Reading or packing a level at the limits takes seconds, which the page can't spare.
import { parseLevel } from '../../lawn/level/parse.ts';
import { makeCode } from '../../lawn/share.ts';

const JOBS = { parseLevel, makeCode };
export type Jobs = typeof JOBS;

addEventListener('message', ({ data }: MessageEvent<{ id: number; job: keyof Jobs; args: unknown[] }>) => {
  postMessage({ id: data.id, value: Reflect.apply(JOBS[data.job], undefined, data.args) });
});
