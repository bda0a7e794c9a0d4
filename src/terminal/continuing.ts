import { gameToContinue, unfinishedGames } from '../app/players.ts';
import type { GameKind, GameSummary, StoredGame } from '../app/records.ts';
import { orElse } from '../app/store.ts';
import type { Player } from '../core/schemas.ts';
import { printable } from '../i18n/format.ts';
import { OPPONENT_NAMES } from '../rps/opponents/built-in.ts';
import { Failure } from './failure.ts';
import { confirm } from './questions.ts';
import type { Terminal } from './terminal.ts';
import { nameOf } from './who.ts';

export interface ContinueOption {
  /** A game's id, or the start of it; true for the latest. */
  readonly continue?: string | true;
}

/** The game that `--continue` asks for. */
export async function storedGame(
  terminal: Terminal,
  player: Player,
  kind: GameKind,
  which: string | true,
): Promise<StoredGame> {
  const { store } = terminal;
  const summary =
    which === true
      ? await gameToContinue(store, player, kind)
      : (await store.listGames(player)).find((game) => game.kind === kind && game.id.startsWith(which));
  const game = summary && (await store.getGame(summary.id));
  if (game) return game;
  throw new Failure(
    { code: 'nothing-to-continue' },
    terminal.words.shell.nothingToContinue(nameOf(terminal, player), which === true ? undefined : which),
  );
}

/** The id of the player's latest unfinished game, of one level if that is given, if a person wants to go on with it. */
export async function offerToContinue(
  terminal: Terminal,
  player: Player,
  kind: GameKind,
  title?: string,
): Promise<string | undefined> {
  if (!terminal.isInteractive) return undefined;
  const games = await orElse(terminal, [], (store) => unfinishedGames(store, player));
  const game = games.find((found) => found.kind === kind && (title === undefined || found.title === title));
  if (!game) return undefined;
  terminal.print(terminal.words.shell.unfinished(describeGame(terminal, game)));
  return (await confirm(terminal, terminal.words.shell.askContinue, true)) ? game.id : undefined;
}

export function describeGame({ words }: Terminal, { kind, title, played }: GameSummary): string {
  if (kind === 'lawn') return words.shell.lawnGame(printable(title), played);
  const opponent = OPPONENT_NAMES.find((name) => name === title);
  return words.shell.match(opponent ? words.rps.opponents[opponent].name : printable(title), played);
}
