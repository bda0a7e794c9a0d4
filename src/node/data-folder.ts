import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.RPZ_HOME || envPaths('rock-paper-zombies', { suffix: '' }).data);
}
