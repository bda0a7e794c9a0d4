import { type Replay, replayOf } from '../../app/replays.ts';
import { sharedReplay } from '../../app/share-codes.ts';
import { decodeText } from '../../core/decode.ts';
import { freshSeed } from '../../core/ids.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { formatMove, type Move, SKIP } from '../../lawn/moves.ts';
import { assessLevel } from '../../lawn/solver/assess.ts';
import { Failure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { exists, isSavePath, openLevel, openSave, readCode } from './sources.ts';
import { watch } from './watch.ts';

/** Shows the game in a save file or a share code; or, for a level, a win that the solver finds. */
export async function watchGame(terminal: Terminal, typed: string, options: { readonly seed?: string }): Promise<void> {
  const replay = await recordedGame(terminal, typed);
  const level = replay?.level ?? (await dealtLevel(terminal, typed, options.seed));
  const moves = replay?.moves ?? solution(terminal, level);
  if (terminal.isJson) terminal.printJson({ level: level.name, moves: moves.map(formatMove), ...replay?.credit });
  else await watch(terminal, level, moves, replay?.credit);
}

async function recordedGame(terminal: Terminal, typed: string): Promise<Replay | undefined> {
  if (isSavePath(typed)) return replayOf(await openSave(terminal, null, typed));
  // The lawn arena's logs keep each game's code in such a file.
  const file = /\.txt$/i.test(typed) && exists(typed) ? terminal.services.readFile(typed, SAVE_BYTES) : null;
  const shared = await readCode(file ? decodeText(file) : typed);
  return shared?.ok ? sharedReplay(shared.value) : undefined;
}

async function dealtLevel(terminal: Terminal, typed: string, seed: string | undefined): Promise<DealtLevel> {
  const choice = await openLevel(terminal, typed);
  return dealLevel(choice.level, seed ?? choice.seed ?? freshSeed());
}

function solution({ words }: Terminal, level: DealtLevel): readonly Move[] {
  const assessment = assessLevel(level);
  if (assessment.kind === 'winnable') return assessment.solution;
  if (assessment.kind === 'won-by-waiting') return Array<Move>(assessment.turns).fill(SKIP);
  throw new Failure({ code: 'no-win-found' }, words.solver.assessment(assessment));
}
