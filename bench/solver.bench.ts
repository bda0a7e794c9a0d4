// How long the solver takes to find a win on one thread, in processor time.
// With a file of JSON lines, each with a level as `xml`, it tries those too: `node scripts/run.js THIS FILE`.

import { readFileSync } from 'node:fs';
import { pick, seededRandom } from '../src/core/random.ts';
import { builtInLevel, DEFAULT_LEVEL_ID } from '../src/lawn/built-in.ts';
import { CAMPAIGN_IDS } from '../src/lawn/campaign.ts';
import { construct } from '../src/lawn/generate/construct.ts';
import { RECIPES, type Recipe } from '../src/lawn/generate/recipes.ts';
import { dealLevel } from '../src/lawn/level/deal.ts';
import { classicLevel, type Level } from '../src/lawn/level/level.ts';
import { parseLevel } from '../src/lawn/level/parse.ts';
import { legalMoves } from '../src/lawn/play.ts';
import { findWinningLine } from '../src/lawn/solver/hint.ts';
import { positionAfter } from '../src/lawn/solver/line.ts';
import { shippedLine } from '../src/lawn/solver/shipped.ts';
import { solve } from '../src/lawn/solver/solve.ts';
import { newGame, startOf } from '../src/lawn/state.ts';
import { processorSeconds } from './timing.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));
const WORK = 10_000_000;

/** Longer and more crowded than a hard generated level: zombies are added until the hidden defence beats no more. */
const DENSE: Recipe = { ...RECIPES.hard, suns: [150, 300, 500], zombies: { min: 60, max: 150 }, lastArrival: 40 };

/** Runs searches that say whether they found a win. */
function measure(what: string, searches: readonly (() => boolean)[], clock = processorSeconds): void {
  let wins = 0;
  const times = searches.map((search) => {
    const before = clock();
    if (search()) wins++;
    return clock() - before;
  });
  times.sort((a, b) => a - b);
  const [median, longest] = [times[times.length >> 1], times.at(-1)].map((seconds) => seconds?.toFixed(2));
  console.log(`${what.padEnd(33)} ${wins} of ${times.length} won, median ${median} s, longest ${longest} s`);
}

function firstWin(level: Level, seed: string): () => boolean {
  return () => solve(newGame(level, seed), { work: WORK, stopAtFirstWin: true }).verdict === 'winnable';
}

/** A hint after the player has followed a third of the level's line and then made a move at random. */
function hintOffTheLine(level: Level): () => boolean {
  const dealt = dealLevel(level, '');
  const line = shippedLine(dealt) ?? [];
  const followed = line.slice(0, line.length / 3);
  const stray = pick(seededRandom(level.name), legalMoves(positionAfter(startOf(dealt), followed)));
  return () => findWinningLine(dealt, [...followed, stray]) !== undefined;
}

function levelsIn(file: string): Level[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const level = parseLevel(JSON.parse(line).xml);
    if (!level.ok) throw new Error(`Line ${index + 1} of ${file} is not a level.`, { cause: level.error });
    return level.value;
  });
}

const tenWaves = classicLevel('ten waves', [5, 10, 20, 30, 40, 50, 60, 70, 70, 70]);
const groups: Record<string, Level[]> = {
  'default level, 20 seeds': SEEDS.map(() => builtInLevel(DEFAULT_LEVEL_ID)),
  'ten waves, 425 zombies, 20 seeds': SEEDS.map(() => tenWaves),
  'campaign, without its lines': CAMPAIGN_IDS.map(builtInLevel),
  'dense levels, no mowers': SEEDS.map((seed) => construct(seed, DENSE, seededRandom(`dense ${seed}`)).level),
  ...Object.fromEntries(process.argv.slice(2).map((file) => [file, levelsIn(file)])),
};
for (const [what, levels] of Object.entries(groups)) {
  measure(
    what,
    levels.map((level, seed) => firstWin(level, String(seed))),
  );
}
measure(
  'hints off the line (wall clock)',
  CAMPAIGN_IDS.map(builtInLevel).map(hintOffTheLine),
  () => performance.now() / 1000,
);
