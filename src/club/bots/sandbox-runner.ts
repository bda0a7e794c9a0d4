// Plays members' bots as `rpz rps arena --sandbox` does, with its usual settings.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ArenaHost } from '../../app/bots/host.ts';
import { estimate } from '../../rps/arena/standings.ts';
import { type Bot, DEFAULT_SETTINGS, LADDER, type MatchResult } from '../../rps/arena/tournament.ts';
import type { Seat } from '../../rps/contest.ts';
import { isBeaten } from '../../rps/ladder/marking.ts';
import { type BotFile, type BotRunner, LONGEST_LOG, type Showing } from './runner.ts';

/** A bot may take a second for each of 100,000 throws, and the others would wait all day. */
const MOST_SECONDS = { ladder: 300, rival: 60 };
const SCORED_THROWS = 1000;

/** Nothing where no sandbox can be had: a member's bot is never run bare. */
export async function sandboxRunner(arena: ArenaHost, mostSeconds = MOST_SECONDS): Promise<BotRunner | undefined> {
  if (await arena.sandboxProblem()) return undefined;

  /** One file plays the ladder, and two each other. Past its time there are no results. */
  async function play(
    files: readonly BotFile[],
    seed: string,
    stopping: AbortSignal,
    onLog?: (bot: string, text: string) => void,
  ): Promise<readonly MatchResult[] | undefined> {
    const against = files.length === 1 ? LADDER : null;
    const tooLong = AbortSignal.timeout((against ? mostSeconds.ladder : mostSeconds.rival) * 1000);
    const folder = await mkdtemp(join(tmpdir(), 'rpz-bout-'));
    try {
      const entrants = await Promise.all(files.map((file, seat) => laidOut(file, folder, `bot${seat}`)));
      const options = { jobs: 1, isSandboxed: true, onLog, signal: AbortSignal.any([stopping, tooLong]) };
      return (await arena.run({ entrants, against, settings: { ...DEFAULT_SETTINGS, seed } }, options)).results;
    } catch (error) {
      if (tooLong.aborted) return undefined;
      throw error;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    async climb(bot, seed, stopping) {
      let log = '';
      const results = await play([bot], seed, stopping, (_, text) => {
        if (log.length < LONGEST_LOG) log += text;
      });
      const tooSlow = {
        score: -SCORED_THROWS,
        beaten: false,
        fault: { code: 'timed-out', seconds: mostSeconds.ladder },
      };
      const against = (rung: string): Showing =>
        results
          ? showingOf(
              results.filter(({ names }) => names[1] === rung),
              0,
            )
          : tooSlow;
      return { rungs: LADDER.map(({ name }) => ({ name, ...against(name) })), log };
    },

    async meet(bots, seed, stopping) {
      const results = await play(bots, seed, stopping);
      // There is no telling which of the two was slow.
      const drawn = { score: 0, beaten: false, fault: null };
      return results ? [showingOf(results, 0), showingOf(results, 1)] : [drawn, drawn];
    },
  };
}

async function laidOut({ file, source }: BotFile, folder: string, name: string): Promise<Bot> {
  const path = join(folder, name, file);
  await mkdir(join(folder, name));
  await writeFile(path, source);
  return { name, source: { kind: 'file', path } };
}

function showingOf(matches: readonly MatchResult[], seat: Seat): Showing {
  const { throws } = DEFAULT_SETTINGS;
  const score = estimate(matches.map(({ nets }) => (nets[seat] * SCORED_THROWS) / throws));
  const fault = matches.map(({ faults }) => faults[seat]).find(Boolean) ?? null;
  return { score: score.mean, beaten: isBeaten(score, throws), fault };
}
