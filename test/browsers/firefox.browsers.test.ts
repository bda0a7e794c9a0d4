import { describe } from 'vitest';
import { launchFirefox } from './drivers/puppeteer.ts';
import { playPathsIn } from './suite.ts';

describe('Firefox', { tags: 'firefox' }, () => playPathsIn('firefox', launchFirefox));
