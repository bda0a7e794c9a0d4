import { describe } from 'vitest';
import { launchWebKit } from './drivers/webkit.ts';
import { playPathsIn } from './suite.ts';

describe('WebKit', { tags: 'webkit' }, () => playPathsIn('webkit', launchWebKit));
