// Games and bots for the club's tests.
import { sentGameOf, submissionOf } from '../../src/app/club/sending.ts';
import { endlessChoice } from '../../src/app/endless.ts';
import { builtInChoice } from '../../src/app/levels.ts';
import { newId } from '../../src/core/ids.ts';
import { History } from '../../src/lawn/history.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { parseMove, SKIP } from '../../src/lawn/moves.ts';
import { isOver } from '../../src/lawn/state.ts';

/** A game in which these moves, typed or not, are followed by skips to its end; or in which a function makes each. */
export function gameOn({ level, source }, moves = [], more = {}) {
  const history = new History(dealLevel(level, 'any'));
  const [first, player] = Array.isArray(moves) ? [moves, () => SKIP] : [[], moves];
  for (const move of first) history.act(typeof move === 'string' ? parseMove(move).value : move);
  while (!isOver(history.state)) history.act(player(history.state));
  return { id: newId(), source, hinted: false, history, ...more };
}

const ONE_ZOMBIE = [{ kind: 'listed', zombies: [{ type: 'basic', lane: 2, turn: 1, count: 1 }] }];

/** One zombie, which a Peashooter stops, and otherwise a mower if there is one. */
export function smallLevel(name = 'Small', mowers = []) {
  return { name, sun: 100, plants: ['peashooter'], mowers, planted: [], waves: ONE_ZOMBIE };
}

export const PEA = 'place peashooter 0 2';

export const submission = (level = smallLevel(), moves = [PEA], more = {}) =>
  submissionOf(gameOn({ level }, moves, more));

export const onPublished = (id, level, moves, more) =>
  sentGameOf(gameOn({ level, source: { kind: 'club', id } }, moves, more));

export const firstPea = (moves = [PEA], more = {}) => sentGameOf(gameOn(builtInChoice('first-pea'), moves, more));

export const endless = (week, moves) => sentGameOf(gameOn(endlessChoice(week), moves));

/** Plays no program: a bot's source is a number, and the higher beats the lower and as many of three rungs. */
export function numberRunner() {
  const showing = (score) => ({ score, beaten: score > 0, fault: null });
  return {
    climb: async ({ source }) => ({
      rungs: [0, 1, 2].map((rung) => ({ name: `rung ${rung}`, ...showing(Number(source) > rung ? 300 : 0) })),
      log: `log of ${source}\0`,
    }),
    meet: async ([first, second]) => [1, -1].map((side) => showing(side * 100 * (first.source - second.source) || 0)),
  };
}
