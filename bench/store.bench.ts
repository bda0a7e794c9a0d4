// Whether a full leaderboard or a long game slows anything down.
import { LawnSession } from '../src/app/lawn-session.ts';
import type { Keeping } from '../src/app/store.ts';
import { pick, seededRandom } from '../src/core/random.ts';
import { classicLevel, type Level } from '../src/lawn/level/level.ts';
import { SKIP } from '../src/lawn/moves.ts';
import { openStore } from '../src/node/store/store.ts';
import { OPPONENT_NAMES } from '../src/rps/opponents/opponent.ts';
import { printRatio, RPZ, race, scratchFolder, timeNode } from './timing.ts';

const PLAYERS = 10_000;
const GAMES = 100_000;
const MOVES = 10_000;
const MOVES_TIMED = 500;
const ROUNDS = 21;

async function leaderboards(): Promise<void> {
  const [empty, full] = [scratchFolder(), scratchFolder()];
  // The empty store has its file too, as any has after one game has been opened.
  await openStore(empty).deleteGame('none');
  const store = openStore(full);
  const random = seededRandom('bench');
  for (let game = 0; game < GAMES; game++) {
    const result = { id: `game-${game}`, player: `Zoë ${game % PLAYERS}`, won: random.below(2) === 0 };
    await store.recordResult({ ...result, kind: 'rps', mode: 'extra', opponent: pick(random, OPPONENT_NAMES) });
  }

  for (const flags of [
    ['--limit', '20'],
    ['--search', 'zoe 9999'],
  ]) {
    const jobs = [empty, full].map((home) => () => timeNode([RPZ, 'leaderboard', ...flags], home, 'exit'));
    const [before = 0, after = 0] = await race(ROUNDS, jobs);
    printRatio(`leaderboard ${flags.join(' ')}, ${GAMES} games`, after, 'an empty store', before);
  }
}

async function longGame(): Promise<void> {
  const keeping: Keeping = {
    store: openStore(scratchFolder()),
    onTrouble(problem) {
      throw new Error(problem.code);
    },
  };
  const wave = { kind: 'listed', zombies: [{ type: 'basic', lane: 0, turn: MOVES, count: 1 }] } as const;
  const level: Level = { ...classicLevel('long', []), waves: [wave, wave] };
  const start = (): LawnSession => LawnSession.start(keeping, 'Ada', { level, source: { kind: 'file', id: 'long' } });
  const move = async (session: LawnSession): Promise<number> => {
    const startedAt = performance.now();
    if (!session.play(SKIP).ok) throw new Error('The game ended early.');
    await session.kept();
    return performance.now() - startedAt;
  };

  const old = start();
  for (let played = 0; played < MOVES - MOVES_TIMED; played++) await move(old);
  const young = start();
  const [early = 0, late = 0] = await race(MOVES_TIMED, [() => move(young), () => move(old)]);
  printRatio(`the last ${MOVES_TIMED} of ${MOVES} moves, each kept`, late, `the first ${MOVES_TIMED}`, early);
}

await leaderboards();
await longGame();
