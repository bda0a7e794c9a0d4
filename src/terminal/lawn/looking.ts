// Lines that only look at the game.

import { suggestWord } from '../../core/words.ts';
import { meant } from '../../i18n/typed.ts';
import { isOnBoard } from '../../lawn/board.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import { planWait, threats } from '../../lawn/forecast.ts';
import { type Move, parseMove, parseTile, SKIP } from '../../lawn/moves.ts';
import { PLANTS } from '../../lawn/plants.ts';
import { type Played, play } from '../../lawn/play.ts';
import { schedule } from '../../lawn/schedule.ts';
import type { State } from '../../lawn/state.ts';
import { view } from '../../lawn/view.ts';
import { ZOMBIES } from '../../lawn/zombies.ts';
import { badArguments, type Reply } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';
import { firstWords, inEnglish } from './lines.ts';
import { positionText } from './position.ts';
import { scheduleText, tileText, typesText } from './reference.ts';
import { threatsText } from './screen.ts';

/** The move in a line. If its first word is unknown, the refusal suggests the nearest command. */
export function readMove(terminal: Terminal, line: string, commands?: readonly string[]): Move {
  const move = parseMove(inEnglish(line), terminal.words.lawn.plants);
  if (move.ok) return move.value;
  const [typed = ''] = line.trim().split(/\s/, 1);
  const nearest = suggestWord(
    typed,
    firstWords(commands).filter((word) => word !== typed.toLowerCase()),
  );
  const isCommandLike =
    move.error.code === 'unknown-plant' && inEnglish(typed).toLowerCase() !== 'place' && !/\d/.test(line);
  if (move.error.code !== 'unknown-command' && !isCommandLike) throw terminal.failure(move.error);
  const plant = move.error.code === 'unknown-plant' ? move.error.nearest : undefined;
  throw terminal.failure({ code: 'unknown-command', typed, nearest: nearest ?? plant });
}

export function showTypes(terminal: Terminal, { level }: State): Reply {
  return {
    json: { types: { plants: Object.fromEntries(level.plants.map((type) => [type, PLANTS[type]])), zombies: ZOMBIES } },
    text: () => typesText(terminal, level),
  };
}

/** A person gets the next arrivals, as many as the window holds, unless they ask for all. */
export function showWaves(terminal: Terminal, state: State, typed: string): Reply {
  const { words, paint, wrap, height, isInteractive } = terminal;
  if (typed !== '' && !meant(typed, ['all'])) throw badArguments(words.garden.wavesUsage);
  const text = (): string[] => {
    const lines = scheduleText(terminal, state);
    if (typed !== '' || !isInteractive || lines.length < height) return lines;
    const note = wrap(words.garden.moreWaves).map(paint.dim);
    return [...lines.slice(0, height - note.length - 1), ...note];
  };
  return { json: { schedule: schedule(state) }, text };
}

export function look(terminal: Terminal, state: State, typed: string): Reply {
  const tile = parseTile(typed);
  if (!tile) throw badArguments(terminal.words.garden.lookUsage);
  if (!isOnBoard(tile)) throw terminal.failure({ code: 'off-board', ...tile });
  return { text: () => tileText(terminal, state, tile).flatMap((line) => terminal.wrap(line, 2)) };
}

export function preview(terminal: Terminal, state: State, line: string): Reply {
  const { paint, words } = terminal;
  const isWait = meant(line, ['wait']);
  let next = state;
  const events: LawnEvent[] = [];
  for (const move of isWait ? Array<Move>(planWait(state).turns).fill(SKIP) : [readMove(terminal, line)]) {
    const played = terminal.unwrap(play(next, move));
    next = played.state;
    for (const event of played.events) events.push(event);
  }
  const outlook = (): string[] =>
    next.status === 'won' ? [paint.green(words.garden.wouldWin)] : threatsText(terminal, threats(next));
  return previewReply(terminal, { state: next, events }, outlook);
}

export function previewReply(terminal: Terminal, { state, events }: Played, outlook = (): string[] => []): Reply {
  const { paint, words, wrap } = terminal;
  const heading = [paint.cyan(words.garden.previewStart)];
  const footing = wrap(words.garden.previewEnd).map(paint.cyan);
  return {
    json: { preview: { state: view(state), events } },
    text: () => positionText(terminal, state, { heading, events, outlook: [...outlook(), ...footing] }),
  };
}
