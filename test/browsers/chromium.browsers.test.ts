import { describe } from 'vitest';
import { launchChromium } from './drivers/puppeteer.ts';
import { playPathsIn } from './suite.ts';

describe('Chromium', () => playPathsIn('chromium', launchChromium));
