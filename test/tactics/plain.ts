import { formatMove, legalMoves, play } from '../../src/lawn/index.ts';

const SKIP = { kind: 'skip' } as const;

/** The census by its definition, through the library's own `play`, with no shortcut. */
export function plainCensus(start, limit: number) {
  const found = { lines: 0, wins: [] as string[] };
  const extend = (state, line) => {
    if (line.length < limit && state.status === 'playing') {
      for (const move of legalMoves(state)) extend(play(state, move).value.state, [...line, move]);
      return;
    }
    let end = state;
    while (end.status === 'playing') end = play(end, SKIP).value.state;
    found.lines++;
    if (end.status === 'won') found.wins.push(line.map(formatMove).join());
  };
  extend(start, []);
  return found;
}
