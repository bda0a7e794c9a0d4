// Derives the mindreader's prior from records of people's games, and cross-validates it:
//   node scripts/run.js scripts/learn-people.ts FOLDER
// FOLDER holds CSV files with the columns game, person and opponent, the throws written as r, p and s.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { estimate } from '../src/rps/arena/standings.ts';
import { GESTURES_OF, type Gesture, score } from '../src/rps/gestures.ts';
import { Circle, ordinalOf } from '../src/rps/opponents/mindreader/circle.ts';
import { Clues } from '../src/rps/opponents/mindreader/clues.ts';
import { Forecast, type Prior, type Weights, weightsFrom } from '../src/rps/opponents/mindreader/forecast.ts';
import { createMindreader } from '../src/rps/opponents/mindreader/mindreader.ts';
import { addScaled } from '../src/rps/opponents/mindreader/vectors.ts';
import type { Throws } from '../src/rps/opponents/opponent.ts';

interface Game {
  readonly file: string;
  /** The two seats of one game share it, so that neither is ever learnt from and the other scored. */
  readonly number: number;
  readonly rounds: readonly Throws[];
}

const OUTPUT = 'src/rps/opponents/mindreader/prior.ts';
const FOLDS = 5;
/** Each held-out game is scored with so many seeds, to average out the mindreader's own draws. */
const SEEDS = 3;
const EPOCHS = 3;
const FIRST_RATE = 0.015;
const SHRINKAGE = 0.0005;
/** Most matches are short, so a game's opening rounds count several times over. */
const OPENING = { rounds: 20, weight: 4 };

const circle = new Circle('regular');

function readGames(folder: string): Game[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.csv'));
  return files.sort().flatMap((file) => {
    const [, ...rows] = readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/);
    return rows.map((row) => {
      const [number, person, opponent] = row.split(',');
      const rounds = [...person].map((letter, index) => ({
        player: gestureOf(letter, file),
        computer: gestureOf(opponent[index], file),
      }));
      return { file, number: Number(number), rounds };
    });
  });
}

function gestureOf(letter: string, file: string): Gesture {
  const gesture = GESTURES_OF.regular.find((name) => name[0] === letter);
  if (!gesture) throw new Error(`${file} has a throw "${letter}", which is none of r, p and s.`);
  return gesture;
}

/** Goes through a game again and again from a given round, learning one round at each call. */
function lessonsFrom({ rounds }: Game, weights: Weights, firstRound: number): (rate: number) => void {
  let clues = new Clues(circle);
  let forecast = new Forecast(circle, clues, weights);
  let round = 0;
  const moveOn = (): void => {
    clues.observe(ordinalOf(rounds[round].computer), ordinalOf(rounds[round].player));
    if (++round < rounds.length) return;
    clues = new Clues(circle);
    forecast = new Forecast(circle, clues, weights);
    round = 0;
  };
  while (round < firstRound) moveOn();
  return (rate) => {
    forecast.advise();
    forecast.learn(ordinalOf(rounds[round].player), rate * (round < OPENING.rounds ? OPENING.weight : 1));
    moveOn();
  };
}

/** Stochastic gradient descent. The games take turns, each from a random round, so that no one person prevails. */
function learn(games: readonly Game[]): Prior {
  const clues = new Clues(circle);
  const weights = weightsFrom({}, circle, clues);
  const random = seededRandom('learn');
  const lessons = games.map((game) => lessonsFrom(game, weights, random.below(game.rounds.length)));
  const turns = EPOCHS * Math.max(...games.map(({ rounds }) => rounds.length));
  for (let turn = 0; turn < turns; turn++) {
    const rate = FIRST_RATE * (1 - turn / turns);
    for (const lesson of lessons) lesson(rate);
    for (const row of weights) addScaled(row, row, -SHRINKAGE * rate * games.length);
  }
  const rows = [...weights.keys()]
    .sort((a, b) => circle.payoff(a, 0) - circle.payoff(b, 0))
    .map((steps) => weights[steps]);
  return Object.fromEntries(clues.names.map((name, clue) => [name, rows.map((row) => Number(row[clue].toFixed(2)))]));
}

/** What the whole mindreader would have scored in each round, told after each what its seat really threw. */
function replay({ rounds }: Game, prior: Prior, seed: string): number[] {
  const mindreader = createMindreader('regular', seededRandom(seed), [], prior);
  return rounds.map(({ player, computer }) => {
    const payoff = score(mindreader.choose(), player);
    mindreader.observe(computer, player);
    return payoff;
  });
}

function crossValidate(games: readonly Game[]): void {
  const priors = Array.from({ length: FOLDS }, (_, fold) =>
    learn(games.filter(({ number }) => number % FOLDS !== fold)),
  );
  const scored = games.map((game, index) => ({
    file: game.file,
    runs: Array.from({ length: SEEDS }, (_, seed) => replay(game, priors[game.number % FOLDS], `${index}/${seed}`)),
  }));
  const figure = (chosen: typeof scored, rounds: number): string => {
    const { mean, error } = estimate(
      chosen.map(({ runs }) => 100 * estimate(runs.flatMap((run) => run.slice(0, rounds))).mean),
    );
    return `${mean.toFixed(1)} ± ${error?.toFixed(1)}`;
  };
  const rowOf = (chosen: typeof scored): object => ({
    people: chosen.length,
    'net wins per 100': figure(chosen, Infinity),
    [`in the first ${OPENING.rounds}`]: figure(chosen, OPENING.rounds),
  });
  const files = [...new Set(games.map(({ file }) => file))];
  const rows = files.map((name) => [name, rowOf(scored.filter(({ file }) => file === name))]);
  console.table(Object.fromEntries([...rows, ['all', rowOf(scored)]]));
}

function sourceOf(prior: Prior): string {
  const rows = Object.entries(prior).map(([name, weights]) => `  '${name}': [${weights.join(', ')}],\n`);
  return `// Written by scripts/learn-people.ts, from the games that people played in Erik Brockbank and Edward Vul's
// experiments (github.com/erik-brockbank/rps). Run it again after changing the clues.
import type { Prior } from './forecast.ts';

/** How people play. */
export const PRIOR: Prior = {
${rows.join('')}};
`;
}

const [folder] = process.argv.slice(2);
const games = folder === undefined ? [] : readGames(folder);
if (games.length === 0) {
  console.error('Name a folder of CSV files with the columns game, person and opponent.');
  process.exit(2);
}
crossValidate(games);
writeFileSync(OUTPUT, sourceOf(learn(games)));
console.log(`Wrote ${OUTPUT}.`);
