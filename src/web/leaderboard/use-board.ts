import { useMemo } from 'preact/hooks';
import type { GameKind } from '../../app/records.ts';
import type { Standing } from '../../app/standings.ts';
import { orProblem, type Store, type StoreProblem } from '../../app/store.ts';
import { searchKey } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { queue } from '../../core/waiting.ts';
import { keeping } from '../store/open.ts';
import { storeVersion } from '../store/version.ts';
import { useLoaded } from '../ui/use-loaded.ts';

const MOST_UNRANKED = 12;

interface Query {
  readonly game: GameKind;
  readonly search: string;
  readonly limit: number;
}

/** The answer to a query, with the query: the next may have been typed already. */
export interface Board extends Query {
  readonly standings: readonly Standing[];
  readonly hasMore: boolean;
  /** Where a search finds nobody: the players that it fits who have no result in this game. */
  readonly unranked: readonly string[];
}

/** The leaderboard, read again when the query changes, or the store may have. */
export function useBoard(query: Query): Result<Board, StoreProblem> | undefined {
  const inTurn = useMemo(queue, []);
  // One question at a time: letters typed while the store is busy cost it one more, not one each.
  return useLoaded(
    (signal) => inTurn(() => (signal.aborted ? undefined : orProblem(() => boardOf(keeping.store, query)))),
    [query.game, query.search, query.limit, storeVersion.value],
  );
}

async function boardOf(store: Store, query: Query): Promise<Board> {
  const { search, limit } = query;
  const found = await store.leaderboard({ ...query, limit: limit + 1 });
  const key = searchKey(search);
  const others = found.length === 0 && key !== '' ? await store.listPlayers() : [];
  const unranked = others.filter((name) => searchKey(name).includes(key)).slice(0, MOST_UNRANKED);
  return { ...query, standings: found.slice(0, limit), hasMore: found.length > limit, unranked };
}
