// A duel as scripts are told of it.
import { type Duel, type DuelRound, roundsOf } from '../../app/club/duels.ts';
import { type Awaited, awaitedIn } from '../../app/club/standing.ts';
import { explain } from '../../rps/sentences.ts';

type RoundJson = DuelRound & { readonly explanation: string };

export interface DuelState
  extends Omit<Duel, 'version' | 'seated' | 'rival' | 'throws' | 'rivalHasThrown' | 'millisecondsLeft'> {
  readonly last: RoundJson | null;
  readonly opponent: string | null;
  readonly opponentHasThrown: boolean;
  readonly waitingFor: Awaited | null;
  readonly secondsLeft: number | null;
}

export function stateOf(duel: Duel): DuelState {
  const { version, seated, rival, throws, rivalHasThrown, millisecondsLeft, ...same } = duel;
  const [last] = roundsOf({ throws: throws.slice(-2) });
  return {
    ...same,
    last: last ? roundJson(last) : null,
    opponent: rival?.name ?? null,
    opponentHasThrown: rivalHasThrown,
    waitingFor: awaitedIn(duel),
    secondsLeft: millisecondsLeft === null ? null : Math.ceil(millisecondsLeft / 1000),
  };
}

export function roundJson(round: DuelRound): RoundJson {
  return { ...round, explanation: explain(round.player, round.opponent) };
}
