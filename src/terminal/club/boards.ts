// Sending lawn games by hand, and the boards that they are ranked on.

import { type Board, type Judgement, type Place, RANKED_BY, type SentGame } from '../../app/club/boards.ts';
import { allRows } from '../../app/club/client.ts';
import { gameToSend } from '../../app/club/finished-games.ts';
import { boardChoice, placeReplay } from '../../app/club/levels.ts';
import { boardOf } from '../../app/club/sending.ts';
import { clubLevelIdOf, findLevel } from '../../app/levels.ts';
import { localDate } from '../../app/tactics/days.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { otherTitles } from '../../i18n/terminal.ts';
import { meant } from '../../i18n/typed.ts';
import { CAMPAIGN_IDS } from '../../lawn/campaign.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { formatMove } from '../../lawn/moves.ts';
import { Failure } from '../failure.ts';
import { exists, isSavePath, openSave } from '../lawn/sources.ts';
import { watch } from '../lawn/watch.ts';
import type { Cell } from '../layout.ts';
import { type ListOptions, showList } from './output.ts';
import { rowNamed } from './people.ts';
import type { Visit } from './visit.ts';
import { clubFailure } from './words.ts';

/** Without a save, sends the games that have been waiting for the club. */
export async function sendGame(visit: Visit, typed: string | undefined): Promise<void> {
  const { terminal, club, words } = visit;
  if (typed === undefined) {
    const { deliveries, problem } = await visit.sendWaiting();
    if (problem) throw clubFailure(terminal, problem);
    const sent = deliveries.filter(({ answer }) => answer.ok).length;
    return terminal.report({ ok: true, sent }, () => words.lawn.sent(sent));
  }
  const game = await gameToSend(terminal, visit.membership.player, await ownSave(visit, typed));
  if (!game) throw clubFailure(terminal, { code: 'no-such-board' });
  const judgement = await visit.ask(club.sendGame(game));
  await terminal.report({ ok: true, ...judgement, board: game.board }, () =>
    terminal.wrap(judgementText(visit, game, judgement)),
  );
}

function judgementText({ words }: Visit, game: SentGame, found: Judgement): string {
  const { lawn, terms } = words;
  const result = game.board.startsWith('endless:') ? lawn.survived(found.turns) : lawn.replayed(found);
  return [result, game.hinted ? terms.board.hinted : [], found.rank === null ? [] : lawn.rank(found.rank, game.board)]
    .flat()
    .join(' ');
}

/** A file, or a name among the member's saves on this device, or else the guest's. */
export async function ownSave({ terminal, membership, words }: Visit, typed: string): Promise<LawnGame> {
  const isGuests =
    !isSavePath(typed) &&
    (await terminal.store.getSave(membership.player, typed)) === null &&
    (await terminal.store.getSave(null, typed)) !== null;
  const game = await openSave(terminal, isGuests ? null : membership.player, typed);
  if (game.purpose === 'watching') throw new Failure({ code: 'not-your-game' }, words.lawn.someoneElses);
  return game;
}

export async function showBoard(visit: Visit, typed: string, options: ListOptions & { watch?: string }): Promise<void> {
  const { terminal, club, words } = visit;
  const board = await boardNamed(visit, typed);
  if (options.watch !== undefined) return watchPlace(visit, board, options.watch);

  const first = await visit.ask(club.board({ board }));
  const { level, source } = await visit.ask(boardChoice(club, board));
  const shown = RANKED_BY[first.kind];
  const cells = (place: Place): Cell[] => [
    place.rank,
    place.late ? `${place.name} *` : place.name,
    ...shown.map((column) => place[column] ?? 0),
  ];
  await showList<Place>(visit, options, {
    title: words.lawn.boardTitle(levelWords(terminal.words, source, level).name),
    read: async (after) => (after === undefined ? { ok: true, value: first } : club.board({ board, after })),
    empty: words.terms.board.nobodyYet,
    fields: ['rank', 'name', 'turns', 'mowersUsed', 'attempts', 'late'],
    heading: [words.columns.rank, words.columns.name, ...shown.map((column) => words.terms.board.columns[column])],
    cells,
    notes: (places) => boardNotes(visit, board, first, places),
  });
}

function boardNotes({ words }: Visit, name: string, board: Board, shown: readonly Place[]): string[] {
  const { lawn, terms } = words;
  const { kind, you, total, showsMoves } = board;
  if (shown.length === 0) return [];
  return [
    ...(you ? [lawn.yourPlace(you.rank, total)] : []),
    `${terms.board.rankedBy[kind]} ${terms.board.selfReported}`,
    ...(shown.some(({ late }) => late) ? [lawn.late] : []),
    showsMoves ? lawn.howToWatch(name) : terms.board.withheld[kind],
  ];
}

async function watchPlace(visit: Visit, board: string, typed: string): Promise<void> {
  const { terminal, club, words } = visit;
  const places = await visit.ask(allRows((after) => club.board({ board, after })));
  const { member } = rowNamed(visit, places, typed, words.lawn.notOnBoard(typed));
  const { level, moves, credit } = await visit.ask(placeReplay(club, board, member));
  if (terminal.isJson) terminal.printJson({ level: level.name, moves: moves.map(formatMove), ...credit });
  else await watch(terminal, level, moves, credit);
}

/** A level is named as it is anywhere; `today` and a campaign level's number will do too. */
async function boardNamed({ terminal }: Visit, typed: string): Promise<string> {
  if (meant(typed, ['today'])) return `today:${localDate()}`;
  const id = clubLevelIdOf(typed);
  if (id !== undefined) return `club:${id}`;
  const stop = CAMPAIGN_IDS.find((each, index) => each === typed || String(index + 1) === typed);
  if (stop) return stop;
  const board = exists(typed)
    ? undefined
    : boardOf(terminal.unwrap(await findLevel(terminal, typed, otherTitles)).source);
  if (board === undefined) throw clubFailure(terminal, { code: 'no-such-board' });
  return board;
}
