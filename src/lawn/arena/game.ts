import type { BotFault } from '../../core/bot-faults.ts';
import { type ActionProblem, History, type HistoryView } from '../history.ts';
import type { DealtLevel } from '../level/level.ts';
import { type MoveTextProblem, parseMove } from '../moves.ts';
import { DEFAULT_TURNS } from './defaults.ts';
import { type LawnBot, promptFor } from './protocol.ts';

export type LawnFault =
  | BotFault
  | { readonly code: 'refused-move'; readonly text: string; readonly problem: MoveTextProblem | ActionProblem };

export interface GameOutcome {
  readonly status: 'won' | 'lost' | 'stopped' | 'forfeited';
  /** Turns played, the one in which the lawn fell included. */
  readonly turns: number;
  /** Why it forfeited. */
  readonly fault: LawnFault | null;
}

export interface BotGame {
  readonly outcome: GameOutcome;
  readonly history: HistoryView;
}

export async function playBotGame(level: DealtLevel, bot: LawnBot, mostTurns = DEFAULT_TURNS): Promise<BotGame> {
  const history = new History(level);
  let fault: LawnFault | null = null;
  while (!fault && history.state.status === 'playing' && history.state.turn < mostTurns) {
    const answer = await bot(promptFor(history.state));
    fault = typeof answer === 'string' ? playTyped(history, answer) : answer;
  }
  const { status, turn } = history.state;
  const unfinished = fault ? 'forfeited' : 'stopped';
  return { outcome: { status: status === 'playing' ? unfinished : status, turns: turn, fault }, history };
}

function playTyped(history: History, text: string): LawnFault | null {
  const move = parseMove(text);
  const played = move.ok ? history.act(move.value) : move;
  return played.ok ? null : { code: 'refused-move', text: text.trim(), problem: played.error };
}
