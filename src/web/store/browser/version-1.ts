// Version 1's rows, in a database or a backup, named their players and had no history.
import { endingOfOldGame } from '../../../app/endings.ts';
import { nameKey } from '../../../core/names.ts';
import type { Contents, Owner, Rows } from './tables.ts';

export interface Version1 extends Omit<Contents, 'players' | 'games' | 'endings' | 'tries' | 'bots'> {
  readonly players: readonly { readonly name: string }[];
  readonly games: readonly Omit<Rows['games'], 'attempt' | 'purpose' | 'label'>[];
}

/** A player's id is the key that they had, so an old backup still finds them after a rename. */
export function fromVersion1(old: Version1): Contents {
  const names = new Map<string, string>();
  const enrol = (name: string): string => {
    const id = nameKey(name);
    if (!names.has(id)) names.set(id, name);
    return id;
  };
  const owned = <Row extends { readonly player: Owner }>(row: Row): Row => ({
    ...row,
    player: row.player && enrol(row.player),
  });

  for (const { name } of old.players) enrol(name);
  const games = old.games.map((game) => owned({ ...game, attempt: game.id, purpose: 'record' as const, label: null }));
  const endings = games.flatMap((game) => {
    const ending = endingOfOldGame(game);
    return ending ? { ...ending, player: game.player, at: game.at } : [];
  });
  const [results, rounds, saves] = [old.results.map(owned), old.rounds.map(owned), old.saves.map(owned)];
  const players = [...names].map(([id, name]) => ({ id, name }));
  const { levels, settings } = old;
  return { players, games, endings, results, rounds, tries: [], saves, levels, bots: [], settings };
}
