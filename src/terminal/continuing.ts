import { endlessSeedOf } from '../app/endless.ts';
import { builtInIdNamed } from '../app/levels.ts';
import { gameToContinue, unfinishedGames } from '../app/players.ts';
import type { GameKind, GameSummary, StoredGame } from '../app/records.ts';
import { orElse } from '../app/store.ts';
import type { Player } from '../core/schemas.ts';
import { isDate } from '../core/today.ts';
import { printable } from '../i18n/format.ts';
import { levelWords } from '../i18n/level-words.ts';
import type { TerminalWords } from '../i18n/terminal.ts';
import { OPPONENT_NAMES } from '../rps/opponents/opponent.ts';
import { Failure } from './failure.ts';
import { confirm } from './questions.ts';
import type { Terminal } from './terminal.ts';
import { nameOf } from './who.ts';

/** Enough of a game's id to tell a player's games apart. */
export const SHORT_ID = 6;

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

/** The id of the player's latest unfinished game, if a person wants to go on with it. */
export async function offerToContinue(terminal: Terminal, player: Player, kind: GameKind): Promise<string | undefined> {
  if (!terminal.isInteractive) return undefined;
  const games = await orElse(terminal, [], (store) => unfinishedGames(store, player));
  const game = games.find((found) => found.kind === kind);
  if (!game) return undefined;
  terminal.print(terminal.wrap(terminal.words.shell.unfinished(describeGame(terminal, game))));
  return (await confirm(terminal, terminal.words.shell.askContinue, true)) ? game.id : undefined;
}

export function describeGame({ words }: Terminal, game: GameSummary): string {
  const { kind, title, played } = game;
  const opponent = OPPONENT_NAMES.find((name) => name === title);
  const what =
    kind === 'lawn'
      ? words.shell.lawnGame(printable(levelName(words, title)), played)
      : words.shell.match(opponent ? words.rps.opponents[opponent].name : printable(title), played);
  return [what, ...words.attempts.marks(game)].join(', ');
}

/** A list of games knows only the name in a level's file. */
function levelName(words: TerminalWords, name: string): string {
  const seed = endlessSeedOf(name);
  if (seed !== undefined) return levelWords(words, { kind: 'endless', id: seed }, { name }).name;
  if (isDate(name)) return words.titles.daily(name);
  const id = words.language === 'en' ? undefined : builtInIdNamed(name);
  return id ? levelWords(words, { kind: 'built-in', id }, { name }).name : name;
}

export function whenText({ words }: Terminal, time: number, dateStyle: 'medium' | 'short' = 'medium'): string {
  return new Date(time).toLocaleString(words.language, { dateStyle, timeStyle: 'short' });
}
