import type { Ending, Game, GameChange, GameResult, RoundRecord, Try } from '../../src/app/records.ts';

export function game(fields: Partial<Game> = {}): Game {
  const progress = { head: '{}', played: 1, finished: false, revision: 'r1' };
  return { id: 'g1', kind: 'lawn', player: 'Ada', title: 'level', setup: '{}', moves: ['a'], ...progress, ...fields };
}

export function change(fields: Partial<GameChange> = {}): GameChange {
  const progress = { head: '{"n":2}', played: 2, finished: false, revision: 'r2' };
  return { id: 'g1', from: 'r1', keep: 1, append: ['b'], ...progress, ...fields };
}

export function match(player: string | null, id: string, won = true): GameResult {
  return { kind: 'rps', id, player, won, mode: 'extra', opponent: 'rookie' };
}

export function lawnResult(fields: Partial<GameResult> = {}): GameResult {
  const source = { kind: 'built-in', id: 'level' } as const;
  return {
    kind: 'lawn',
    id: 'g1',
    player: 'Ada',
    won: true,
    source,
    hinted: false,
    turns: 30,
    mowersUsed: 1,
    ...fields,
  };
}

export function round(index: number, fields: Partial<RoundRecord> = {}): RoundRecord {
  const throws = { player: 'rock', computer: 'lizard' } as const;
  return { gameId: 'm1', index, player: 'Ada', mode: 'extra', result: 'win', throws, ...fields };
}

export function ending(fields: Partial<Ending> = {}): Ending {
  const { id: attempt, player, ...verdict } = lawnResult();
  const subject = { kind: 'lawn', title: 'level', setup: '{}', moves: ['a'], played: 1 } as const;
  return { id: 'e1', attempt, player, purpose: 'record', ...subject, verdict, ...fields };
}

export function tried(fields: Partial<Try> = {}): Try {
  const tactic = { puzzle: 'tactic:a1b2', rating: 1000, themes: ['detour'], pieces: ['garlic'] };
  return {
    id: 't1',
    player: 'Ada',
    ...tactic,
    isFirst: true,
    outcome: 'solved',
    line: [],
    day: '2026-12-26',
    ...fields,
  };
}
