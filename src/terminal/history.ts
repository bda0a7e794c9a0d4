import { type PastGame, pastGames, starsOf } from '../app/past-games.ts';
import type { GameKind } from '../app/records.ts';
import { replayOfEnding } from '../app/replays.ts';
import { readRound } from '../app/stored-rounds.ts';
import type { Player } from '../core/schemas.ts';
import { printable } from '../i18n/format.ts';
import { levelWords } from '../i18n/level-words.ts';
import { starsText } from '../lawn/campaign.ts';
import { formatMove } from '../lawn/moves.ts';
import { SHORT_ID, whenText } from './continuing.ts';
import { Failure } from './failure.ts';
import { watch } from './lawn/watch.ts';
import { ask, declineIfQuit } from './questions.ts';
import { replayMatch } from './rps/replay.ts';
import { table } from './table.ts';
import type { Terminal } from './terminal.ts';
import { nameOf, type PlayerOption, whoseList } from './who.ts';

export interface HistoryOptions extends PlayerOption {
  readonly game?: GameKind;
  readonly limit?: number;
  readonly delete?: string;
}

/** On a screen. JSON gives them all, unless limited. */
const ROWS_SHOWN = 20;

/** Replays the finished game with this id. Without one it lists them, and a person may choose. */
export async function showHistory(terminal: Terminal, id: string | undefined, options: HistoryOptions): Promise<void> {
  const { store, words } = terminal;
  const player = await whoseList(terminal, options);
  const all = (await pastGames(store, player)).filter(({ kind }) => kind === (options.game ?? kind));
  const find = (typed: string): PastGame => findGame(terminal, player, all, typed);

  if (options.delete !== undefined) {
    const doomed = find(options.delete);
    await store.deleteEnding(doomed.id);
    return terminal.report({ ok: true, deleted: doomed.id }, () => words.shell.deleted(titleOf(terminal, doomed)));
  }
  if (id !== undefined) return replay(terminal, find(id));

  const shown = all.slice(0, options.limit ?? (terminal.isJson ? undefined : ROWS_SHOWN));
  await terminal.report(shown, () => listText(terminal, player, shown, all.length - shown.length));
  if (!terminal.isInteractive || shown.length === 0) return;
  const chosen = await ask(terminal, words.history.askWhich, (answer) => {
    declineIfQuit(answer);
    return answer === '' ? undefined : (/^\d{1,5}$/.test(answer) && shown[Number(answer) - 1]) || find(answer);
  });
  if (chosen) await replay(terminal, chosen);
}

function findGame(terminal: Terminal, player: Player, games: readonly PastGame[], typed: string): PastGame {
  const game = games.find(({ id }) => typed.length >= SHORT_ID && id.startsWith(typed));
  if (game) return game;
  throw new Failure({ code: 'no-such-game' }, terminal.words.history.noSuchGame(nameOf(terminal, player), typed));
}

function titleOf({ words }: Terminal, { title, verdict }: PastGame): string {
  if (verdict.kind === 'rps') return words.attempts.history.match(words.rps.opponents[verdict.opponent].name);
  return levelWords(words, verdict.source, { name: title }).name;
}

function resultText({ words }: Terminal, game: PastGame): string {
  const stars = starsOf(game);
  return words.attempts.history.result(game) + (stars === undefined ? '' : ` ${starsText(stars)}`);
}

async function listText(
  terminal: Terminal,
  player: Player,
  games: readonly PastGame[],
  hidden: number,
): Promise<string[]> {
  const { words, paint, isInteractive } = terminal;
  const heading = paint.bold(paint.green(words.history.title(nameOf(terminal, player))));
  if (games.length === 0) return [heading, words.attempts.history.none];
  // Each note has a row of its own, to keep the table narrow.
  const rows = games.flatMap((game, index) => [
    [
      index + 1,
      game.id.slice(0, SHORT_ID),
      titleOf(terminal, game),
      resultText(terminal, game),
      whenText(terminal, game.finishedAt, 'short'),
    ],
    ...words.attempts.history.notes(game).map((note) => ['', '', '', note, '']),
  ]);
  return [
    heading,
    ...(await table(terminal, ['', 'Id', words.history.game, words.history.result, words.saves.when], rows)),
    ...(hidden > 0 ? [paint.dim(words.history.more(hidden))] : []),
    ...(isInteractive ? [] : [words.history.howTo]),
  ];
}

async function replay(terminal: Terminal, game: PastGame): Promise<void> {
  const ending = await terminal.store.getEnding(game.id);
  if (!ending) throw new Failure({ code: 'no-such-game' }, terminal.words.history.gone);
  if (ending.kind === 'rps') {
    if (!terminal.isJson) return replayMatch(terminal, ending);
    return terminal.printJson({ ...game, rounds: ending.moves.flatMap((move) => readRound(move) ?? []) });
  }

  if (!terminal.isJson)
    terminal.print(terminal.paint.bold(printable(`${titleOf(terminal, game)} · ${resultText(terminal, game)}`)));
  const { level, moves } = terminal.unwrap(replayOfEnding(ending));
  if (terminal.isJson) terminal.printJson({ ...game, moves: moves.map(formatMove) });
  else await watch(terminal, level, moves);
}
