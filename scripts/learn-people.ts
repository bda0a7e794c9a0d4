// Derives the mindreader's prior from records of people's games, and cross-validates it:
//   node scripts/run.js scripts/learn-people.ts FOLDER
// FOLDER holds CSV files with the columns game, person and opponent, the throws written as r, p and s.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick, seededRandom } from '../src/core/random.ts';
import { estimate } from '../src/rps/arena/standings.ts';
import { GESTURES_OF, type Gesture, score } from '../src/rps/gestures.ts';
import { Circle, ordinalOf } from '../src/rps/opponents/mindreader/circle.ts';
import { Clues } from '../src/rps/opponents/mindreader/clues.ts';
import { OPENING_ROUNDS } from '../src/rps/opponents/mindreader/council.ts';
import { type Edition, LATEST } from '../src/rps/opponents/mindreader/editions.ts';
import { Forecast, type Prior } from '../src/rps/opponents/mindreader/forecast.ts';
import { createMindreader } from '../src/rps/opponents/mindreader/mindreader.ts';
import { addScaled } from '../src/rps/opponents/mindreader/vectors.ts';
import type { Throws } from '../src/rps/opponents/opponent.ts';

interface Game {
  readonly file: string;
  /** The two seats of one game share it, so that neither is ever learnt from and the other scored. */
  readonly number: number;
  readonly rounds: readonly Throws[];
}

interface Lesson extends Pick<Clues, 'pointers' | 'leanings'> {
  /** The game's. */
  readonly number: number;
  readonly round: number;
  readonly theirs: number;
}

type People = Pick<Edition, 'prior' | 'opening'>;

const OUTPUT = 'src/rps/opponents/mindreader/prior.ts';
const FOLDS = 5;
/** Each held-out game is scored with so many seeds, to average out the mindreader's own draws. */
const SEEDS = 3;
const EPOCHS = 8;
const FIRST_RATE = 0.02;
const SHRINKAGE = 0.0003;
/** Most matches are short, so a game's first rounds count several times over. */
const SHORT_MATCH = { rounds: 20, weight: 3 };
/** Only these clues have weights for the opening: the rest have seen too little by then. */
const OPENING_CLUES = / back|if result|^theirs (keep|from \w+ keep|from theirs after 1 result)/;
/** About this share of the lessons fall within the opening, so its weights shrink that much more at each. */
const OPENING_SHARE = 0.1;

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

/** Each round of a game, with the clues as they stood before it. The first has none. */
function lessonsIn({ number, rounds }: Game): Lesson[] {
  const clues = new Clues(circle, LATEST);
  return rounds.slice(1).map(({ player }, last) => {
    clues.observe(ordinalOf(rounds[last].computer), ordinalOf(rounds[last].player));
    const [pointers, leanings] = [clues.pointers.slice(), clues.leanings.slice()];
    return { number, round: last + 1, pointers, leanings, theirs: ordinalOf(player) };
  });
}

/** Stochastic gradient descent, on the lasting weights and the opening's together. */
function learn(lessons: readonly Lesson[]): People {
  const clues = new Clues(circle, LATEST);
  const forecast = new Forecast(circle, clues, LATEST.firmness.person);
  const { weights } = forecast;
  const [prior, opening] = [weights.slice(), weights.slice()];
  const hasOpening = weights.map((_, place) =>
    Number(OPENING_CLUES.test(clues.names[Math.floor(place / circle.size)])),
  );
  const random = seededRandom('learn');
  const steps = EPOCHS * lessons.length;
  for (let step = 0; step < steps; step++) {
    const { round, pointers, leanings, theirs } = pick(random, lessons);
    const rate = FIRST_RATE * (1 - step / steps);
    const earliness = Math.max(0, 1 - round / OPENING_ROUNDS);
    clues.pointers.set(pointers);
    clues.leanings.set(leanings);
    weights.set(prior);
    if (earliness > 0) addScaled(weights, opening, earliness);
    forecast.advise();
    // Learning from no weights leaves just the step.
    weights.fill(0);
    forecast.learn(theirs, rate * (round < SHORT_MATCH.rounds ? SHORT_MATCH.weight : 1));
    addScaled(prior, weights, 1);
    addScaled(prior, prior, -SHRINKAGE * rate);
    if (earliness === 0) continue;
    for (const place of opening.keys()) opening[place] += earliness * weights[place] * hasOpening[place];
    addScaled(opening, opening, (-SHRINKAGE * rate) / OPENING_SHARE);
  }
  return { prior: byName(prior, clues), opening: byName(opening, clues) };
}

function byName(weights: Float64Array, { names }: Clues): Prior {
  const turns = [0, 1, 2].sort((a, b) => circle.payoff(a, 0) - circle.payoff(b, 0));
  const rowOf = (clue: number): number[] =>
    turns.map((steps) => Number(weights[clue * circle.size + steps].toFixed(2)));
  return Object.fromEntries(
    names.map((name, clue) => [name, rowOf(clue)] as const).filter(([, row]) => row.some(Boolean)),
  );
}

/** What the whole mindreader would have scored in each round, told after each what its seat really threw. */
function replay({ rounds }: Game, people: People, seed: string): number[] {
  const mindreader = createMindreader('regular', seededRandom(seed), [], { ...LATEST, ...people });
  return rounds.map(({ player, computer }) => {
    const payoff = score(mindreader.choose(), player);
    mindreader.observe(computer, player);
    return payoff;
  });
}

function crossValidate(games: readonly Game[], lessons: readonly Lesson[]): void {
  const priors = Array.from({ length: FOLDS }, (_, fold) =>
    learn(lessons.filter(({ number }) => number % FOLDS !== fold)),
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
    [`in the first ${SHORT_MATCH.rounds}`]: figure(chosen, SHORT_MATCH.rounds),
  });
  const files = [...new Set(games.map(({ file }) => file))];
  const rows = files.map((name) => [name, rowOf(scored.filter(({ file }) => file === name))]);
  console.table(Object.fromEntries([...rows, ['all', rowOf(scored)]]));
}

function sourceOf({ prior, opening }: People): string {
  const rowsOf = (table: Prior): string =>
    Object.entries(table)
      .map(([name, weights]) => `  '${name}': [${weights.join(', ')}],\n`)
      .join('');
  return `// Written by scripts/learn-people.ts, from the games that people played in Erik Brockbank and Edward Vul's
// experiments (github.com/erik-brockbank/rps). Run it again after changing the clues.
import type { Prior } from './forecast.ts';

/** How people play. */
export const PRIOR: Prior = {
${rowsOf(prior)}};

/** How their opening differs. */
export const OPENING: Prior = {
${rowsOf(opening)}};
`;
}

const [folder] = process.argv.slice(2);
const games = folder === undefined ? [] : readGames(folder);
if (games.length === 0) {
  console.error('Name a folder of CSV files with the columns game, person and opponent.');
  process.exit(2);
}
const lessons = games.flatMap(lessonsIn);
crossValidate(games, lessons);
writeFileSync(OUTPUT, sourceOf(learn(lessons)));
console.log(`Wrote ${OUTPUT}.`);
