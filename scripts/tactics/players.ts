// Two simulated players, by whom a tactic is judged. Both look one move ahead: at how the game goes if they then skip.
import { sum } from '../../src/core/sum.ts';
import { formatMove, type Move } from '../../src/lawn/moves.ts';
import { legalMoves } from '../../src/lawn/play.ts';
import { positionAfter } from '../../src/lawn/solver/line.ts';
import { copyState, isOver, type State } from '../../src/lawn/state.ts';
import { step } from '../../src/lawn/turn.ts';
import { hostileHealth } from './interest.ts';

type Line = readonly Move[];

/** By each legal move's text, the end of the game if only skips follow it. */
type Outlook = ReadonlyMap<string, State>;

function outlooksFrom(start: State): (line: Line) => Outlook {
  const known = new Map<string, Outlook>();
  return (line) => {
    const key = line.map(formatMove).join();
    const state = positionAfter(start, line);
    const outlook =
      known.get(key) ?? new Map(legalMoves(state).map((move) => [formatMove(move), endAfter(state, move)]));
    known.set(key, outlook);
    return outlook;
  };
}

function endAfter(state: State, move: Move): State {
  const end = copyState(state);
  step(end, move);
  while (!isOver(end)) step(end, { kind: 'skip' });
  return end;
}

/** Whether the player who takes the move after which skipping lasts longest loses, however its ties are broken. */
export function defeatsGreedy(start: State, wins: readonly Line[]): boolean {
  const outlookAfter = outlooksFrom(start);
  const lasting = (end: State | undefined): number => (end?.status === 'won' ? Infinity : (end?.turn ?? 0));
  return wins.every((line) =>
    line.some((move, index) => {
      const outlook = outlookAfter(line.slice(0, index));
      return lasting(outlook.get(formatMove(move))) < Math.max(...[...outlook.values()].map(lasting));
    }),
  );
}

/** How much likelier the searching player is to try a move that holds out this many turns longer, or does this harm. */
const DOUBLING = { turns: 2, health: 4 };
/** It tries a move that changes nothing this much less often. */
const IDLE_APPEAL = 0.05;
/** A skip never looks promising, but anyone who has met it once tries it. Else every hard tactic would be a wait. */
const SKIP_CHANCE = 0.1;
const RATING = { least: 500, aDoubling: 85, aPiece: 25 };

/**
 * The searching player tries whole lines, and draws each move by how promising it looks. The rating grows with the
 * logarithm of how many lines it tries on average before one wins, and with the pieces that it has to keep in mind.
 */
export function estimateRating(start: State, wins: readonly Line[]): number {
  const outlookAfter = outlooksFrom(start);
  const chanceOf = (line: Line): number =>
    line.reduce((chance, move, index) => chance * chanceOfTrying(move, outlookAfter(line.slice(0, index))), 1);
  const tries = 1 / sum(wins.map(chanceOf));
  const pieces = start.level.planted.length + (start.level.standing?.length ?? 0);
  return Math.round((RATING.least + RATING.aDoubling * Math.log2(tries) + RATING.aPiece * pieces) / 10) * 10;
}

function chanceOfTrying(move: Move, outlook: Outlook): number {
  if (move.kind === 'skip') return SKIP_CHANCE;
  const idle = outlook.get('skip') as State;
  const appealOf = (end: State): number => {
    const [turns, harm] = [end.status === 'won' ? 0 : end.turn - idle.turn, hostileHealth(idle) - hostileHealth(end)];
    // Diminishing, since a person is not a thousand times surer of a move that does ten times the harm.
    const promise = Math.max(0, turns) / DOUBLING.turns + Math.max(0, harm) / DOUBLING.health;
    return turns === 0 && harm === 0 && end !== idle ? IDLE_APPEAL : (1 + promise) ** 2;
  };
  return appealOf(outlook.get(formatMove(move)) as State) / sum([...outlook.values()].map(appealOf));
}
