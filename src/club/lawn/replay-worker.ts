// Plays a game on the club's own copy of its level, by the rules that every front end uses.
import type { Refusal } from '../../app/club/problems.ts';
import { fingerprintOf } from '../../app/club/sending.ts';
import { clipName, straightened } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type BuiltInId, builtInLevel } from '../../lawn/built-in.ts';
import { endlessLevel } from '../../lawn/generate/endless.ts';
import { History } from '../../lawn/history.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { parseLevel } from '../../lawn/level/parse.ts';
import { writeDealtLevel } from '../../lawn/level/write.ts';
import { isOver, mowersUsed } from '../../lawn/state.ts';
import { dailyTactic } from '../../lawn/tactics/daily.ts';
import { dealtLevelOf } from '../../lawn/tactics/notation.ts';
import type { Case, Finding } from './judge.ts';

export default function replay(game: Case): Result<Finding, Refusal> {
  const level = levelOf(game.level);
  if (!level) return fail({ code: 'unreadable-level' });
  if (game.fingerprint !== undefined && game.fingerprint !== fingerprintOf(level)) return fail({ code: 'other-level' });

  const history = History.replay(level, game.moves === '' ? [] : game.moves.split('\n'));
  if (!history.ok) return fail({ code: 'illegal-move', number: history.error.index + 1 });
  const { state } = history.value;
  if (!isOver(state)) return fail({ code: 'unfinished-game' });

  const finding = { won: state.status === 'won', turns: state.turn, mowersUsed: mowersUsed(state) };
  if (game.level.kind !== 'submitted') return ok(finding);
  const name = clipName(straightened(level.name), 'level');
  // Only the club says whose a level is.
  return ok({ ...finding, level: { name, xml: writeDealtLevel({ ...level, name, author: undefined }) } });
}

/** No level with a board leaves a lane open, so the seed changes nothing. */
function levelOf(level: Case['level']): DealtLevel | undefined {
  switch (level.kind) {
    case 'campaign':
      return dealLevel(builtInLevel(level.id as BuiltInId), '');
    case 'endless':
      return dealLevel(endlessLevel(level.id), '');
    case 'today': {
      const tactic = dailyTactic(level.id);
      return tactic && dealtLevelOf(tactic);
    }
    default: {
      const parsed = parseLevel(level.xml);
      return parsed.ok ? dealLevel(parsed.value, '') : undefined;
    }
  }
}
