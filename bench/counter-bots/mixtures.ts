// Bots that blend their evidence into chances and draw from them, and so give little away.
import { type BotMaker, combine, contextKeeper, frequencyCounter, historyMatcher, sample } from './predictors.ts';

/** A Bayesian mixture of context models of every depth, in the spirit of context-tree weighting. */
export const contextMixer: BotMaker = (circle, random) => {
  const { size } = circle;
  const contextsAfter = contextKeeper([0, 1, 2, 3, 4, 6]);
  const tables = new Map<string, Float64Array>();
  let models: { chances: Float64Array; counts: Float64Array }[] = [];
  const logWeights = new Float64Array(18);
  return {
    choose() {
      const best = Math.max(...logWeights);
      const chances = new Float64Array(size).map(() => random.fraction() / 100);
      for (const [index, model] of models.entries()) {
        const weight = Math.exp(logWeights[index] - best);
        for (const gesture of chances.keys()) chances[gesture] += weight * model.chances[gesture];
      }
      return circle.bestAnswer(chances);
    },
    observe(own, theirs) {
      for (const [index, { chances, counts }] of models.entries()) {
        logWeights[index] = 0.98 * logWeights[index] + Math.log(chances[theirs]);
        for (const gesture of counts.keys()) counts[gesture] = 0.95 * counts[gesture] + Number(gesture === theirs);
      }
      models = contextsAfter(own, theirs).map((context) => {
        const counts = tables.get(context) ?? new Float64Array(size);
        tables.set(context, counts);
        const total = counts.reduce((sum, count) => sum + count);
        return { counts, chances: counts.map((count) => (count + 0.5) / (total + size / 2)) };
      });
    },
  };
};

/** Gestures as points on the unit circle: it learns the angle from each guess to the throw, and draws around it. */
export const geometer: BotMaker = (circle, random) => {
  const source = combine(historyMatcher([1, 2, 4, 20]), frequencyCounter(circle, 0.9));
  const angleOf = (steps: number): number => (2 * Math.PI * steps) / circle.size;
  const links = source.guesses.map(() => ({ x: 0, y: 0 }));
  return {
    choose() {
      const strengths = links.map(({ x, y }) => Math.hypot(x, y));
      const strongest = strengths.indexOf(Math.max(...strengths));
      const aim = angleOf(source.guesses[strongest]) + Math.atan2(links[strongest].y, links[strongest].x);
      const chances = new Float64Array(circle.size).map((_, gesture) =>
        Math.exp(4 * strengths[strongest] * Math.cos(angleOf(gesture) - aim)),
      );
      const expected = sample(random, chances);
      return circle.bestAnswer(chances.map((_, gesture) => Number(gesture === expected)));
    },
    observe(own, theirs) {
      for (const [index, link] of links.entries()) {
        const angle = angleOf(theirs - source.guesses[index]);
        link.x += 0.06 * (Math.cos(angle) - link.x);
        link.y += 0.06 * (Math.sin(angle) - link.y);
      }
      source.observe(own, theirs);
    },
  };
};

/** Exponential weights over every turn of every guess, which no fixed habit of an opponent's can exploit for long. */
export const hedger: BotMaker = (circle, random) => {
  const source = combine(historyMatcher([1, 2, 3, 6, 20]), frequencyCounter(circle, 0.85), frequencyCounter(circle, 1));
  const scores = source.guesses.map(() => new Float64Array(circle.size));
  return {
    choose() {
      const weights = new Float64Array(circle.size);
      for (const [index, guess] of source.guesses.entries()) {
        for (let steps = 0; steps < circle.size; steps++) {
          weights[circle.turn(guess, steps)] += Math.exp(0.5 * scores[index][steps]);
        }
      }
      return sample(
        random,
        weights.map((weight) => weight ** 3),
      );
    },
    observe(own, theirs) {
      for (const [index, guess] of source.guesses.entries()) {
        for (let steps = 0; steps < circle.size; steps++) {
          scores[index][steps] = 0.96 * scores[index][steps] + circle.payoff(circle.turn(guess, steps), theirs);
        }
      }
      source.observe(own, theirs);
    },
  };
};
