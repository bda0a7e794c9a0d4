import type { Limit } from '../../../core/bot-faults.ts';
import type { Fault } from '../../../rps/arena/bout.ts';

/** Memory and scratch space are in megabytes. To the kernel, threads count as processes. */
export const LIMITS: Readonly<Record<Limit, number>> = { memory: 512, processes: 64, scratch: 16 };
export const MEGABYTE = 1 << 20;

/** What runtimes say when the kernel refuses them. */
const SYMPTOMS: readonly (readonly [Limit, RegExp])[] = [
  [
    'processes',
    /BlockingIOError: \[Errno 11\]|spawn\w* .*EAGAIN|can(not|'t) fork|fork: |(new|native) thread|error=11,/i,
  ],
  [
    'memory',
    /MemoryError|out of memory|allocation failed|bad_alloc|(cannot|unable to) allocate|insufficient memory|ENOMEM/i,
  ],
  ['scratch', /No space left on device|ENOSPC/i],
];

export function overLimit(limit: Limit): Fault {
  return { code: 'over-limit', limit, most: LIMITS[limit] };
}

/** A bot that dies of a limit is told so, whatever its language made of it. */
export function blameLimit(fault: Fault, errorOutput: string): Fault {
  const words = fault.code === 'exception' ? fault.error : fault.code === 'exited' ? errorOutput.slice(-8000) : '';
  const [limit] = SYMPTOMS.find(([, symptom]) => symptom.test(words)) ?? [];
  return limit ? overLimit(limit) : fault;
}
