import { seededRandom } from '../../../core/random.ts';
import { playBotGame } from '../../../lawn/arena/game.ts';
import { dealLevel } from '../../../lawn/level/deal.ts';
import { makeCode } from '../../../lawn/share.ts';
import type { Fault } from '../../../rps/arena/bout.ts';
import { parseThrow } from '../../../rps/arena/protocol.ts';
import { GESTURES_OF, type Gesture } from '../../../rps/gestures.ts';
import { createRung } from '../../../rps/ladder/rungs.ts';
import type { Jobs, Round } from './messages.ts';
import type { Runtime } from './runtime.ts';

/** The games that a worker plays. `beginMove` is told the number of each move before the bot is asked for it. */
export function jobsOn(runtime: Runtime, beginMove: (move: number) => void): Omit<Jobs, 'start' | 'flush'> {
  const botSeed = (seed: string): number => seededRandom(`bot ${seed}`).below(2 ** 31);

  /** Must be asked once for each round, in order. */
  const thrower = ({ bot, seed, mode }: Omit<Parameters<Jobs['answer']>[0], 'rounds'>) => {
    const ask = runtime.rpsBot(bot, botSeed(seed), GESTURES_OF[mode]);
    return async (rounds: readonly Round[], move: number): Promise<Gesture | Fault> => {
      beginMove(move);
      const answer = await ask(rounds[move - 1]);
      if (typeof answer !== 'string') return answer;
      return parseThrow(answer, mode) ?? { code: 'not-a-gesture', text: answer.trim() };
    };
  };

  return {
    async spar(job) {
      const [ask, rung] = [thrower(job), createRung(job.rung, job.mode, job.seed)];
      const rounds: Round[] = [];
      while (rounds.length < job.throws) {
        const bot = await ask(rounds, rounds.length);
        if (typeof bot !== 'string') return { rounds, fault: bot };
        const opponent = rung.choose();
        rung.observe(opponent, bot);
        rounds.push({ bot, opponent });
      }
      return { rounds, fault: null };
    },

    async answer(job) {
      const ask = thrower(job);
      for (let move = 0; ; move++) {
        const answer = await ask(job.rounds, move);
        if (move === job.rounds.length || typeof answer !== 'string') return answer;
      }
    },

    async defend({ bot, seed, level }) {
      const ask = runtime.lawnBot(bot, botSeed(seed));
      const { outcome, history } = await playBotGame(dealLevel(level, seed), (prompt) => {
        beginMove(prompt.state.turn);
        return ask(prompt);
      });
      return { ...outcome, code: makeCode({ level, seed, history }) };
    },
  };
}
