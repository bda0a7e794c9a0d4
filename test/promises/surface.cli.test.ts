import { test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { recording, replay } from './recordings.ts';

test.each(Object.entries(recording('built')))('%s', (_, steps) => replay(steps, realComputer()));
