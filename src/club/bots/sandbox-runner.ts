// Plays members' bots as `rpz rps arena --sandbox` does, with its usual settings.
import { sandboxProblem } from '../../node/arena/sandbox/bubblewrap.ts';
import { type BotFile, playSubmission, type Trial } from '../../node/arena/submissions.ts';
import type { Estimate, Forfeit } from '../../rps/arena/standings.ts';
import { DEFAULT_SETTINGS } from '../../rps/arena/tournament.ts';
import { isBeaten } from '../../rps/ladder/marking.ts';
import { RUNG_NAMES } from '../../rps/ladder/names.ts';
import type { BotRunner, Showing } from './runner.ts';

/** A bot may take a second for each of 100,000 throws, and the others would wait all day. */
const MOST_SECONDS = { ladder: 300, rival: 60 };

const DRAWN: Showing = { score: 0, beaten: false, fault: null };

/** Nothing where no sandbox can be had: a member's bot is never run bare. */
export async function sandboxRunner(builtFolder: string, mostSeconds = MOST_SECONDS): Promise<BotRunner | undefined> {
  if (await sandboxProblem()) return undefined;

  /** Nothing if it is past its time. */
  async function play(
    bot: BotFile,
    against: BotFile | 'ladder',
    seed: string,
    stopping: AbortSignal,
  ): Promise<Trial | undefined> {
    const tooLong = AbortSignal.timeout((against === 'ladder' ? mostSeconds.ladder : mostSeconds.rival) * 1000);
    const options = { settings: { ...DEFAULT_SETTINGS, seed }, signal: AbortSignal.any([stopping, tooLong]) };
    try {
      const trial = await playSubmission(builtFolder, bot, against, options);
      if (!trial.ok) throw new Error(`The sandbox is gone: ${trial.error.code}.`);
      return trial.value;
    } catch (error) {
      if (tooLong.aborted) return undefined;
      throw error;
    }
  }

  return {
    async climb(bot, seed, stopping) {
      const trial = await play(bot, 'ladder', seed, stopping);
      if (!trial) {
        const tooSlow = { score: -1000, beaten: false, fault: { code: 'timed-out', seconds: mostSeconds.ladder } };
        return { rungs: RUNG_NAMES.map((name) => ({ name, ...tooSlow })), log: '' };
      }
      const { bots, forfeits } = trial.standings;
      const rungs = RUNG_NAMES.map((name, index) => {
        const forfeit = forfeits.find(({ opponent }) => opponent === name);
        return { name, ...showingOf(bots[0]?.scores[index], forfeit) };
      });
      return { rungs, log: trial.logs.bot };
    },

    async meet([bot, rival], seed, stopping) {
      const trial = await play(bot, rival, seed, stopping);
      // There is no telling which of the two was slow.
      if (!trial) return [DRAWN, DRAWN];
      const { bots, forfeits } = trial.standings;
      const forfeitOf = (side: string): Forfeit | undefined => forfeits.find((forfeit) => forfeit.bot === side);
      return [showingOf(bots[0]?.return, forfeitOf('bot')), showingOf(bots[0]?.exploitability, forfeitOf('rival'))];
    },
  };
}

function showingOf(score: Estimate | null | undefined, forfeit: Forfeit | undefined): Showing {
  if (!score) return DRAWN;
  return { score: score.mean, beaten: isBeaten(score, DEFAULT_SETTINGS.throws), fault: forfeit?.fault ?? null };
}
