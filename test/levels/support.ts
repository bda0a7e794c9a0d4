import { createHash } from 'node:crypto';
import { writeLevel } from '../../src/lawn/level/write.ts';

export const digestOf = (level) => createHash('sha256').update(writeLevel(level)).digest('hex').slice(0, 12);
