import { orElse } from '../../app/store.ts';
import { localDate } from '../../app/tactics/days.ts';
import { findPuzzle } from '../../app/tactics/puzzles.ts';
import { TacticSession } from '../../app/tactics/session.ts';
import { converse } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoPlays } from '../who.ts';
import { TacticDialogue } from './dialogue.ts';

interface TodayOptions extends PlayerOption {
  readonly date?: string;
  readonly site?: string;
}

interface TrainingOptions extends PlayerOption {
  readonly theme?: string;
  readonly missed?: boolean;
}

export async function playToday(terminal: Terminal, options: TodayOptions): Promise<void> {
  const puzzle = terminal.unwrap(await findPuzzle({ kind: 'today', id: options.date ?? localDate() }));
  const session = await TacticSession.open(terminal, await whoPlays(terminal, options), puzzle);
  await converse(terminal, new TacticDialogue(terminal, session, { site: options.site }));
}

export async function playTactics(terminal: Terminal, options: TrainingOptions): Promise<void> {
  // Today's puzzle opens without the bank.
  const [{ readTheme }, { nextPuzzle }] = await Promise.all([
    import('./list.ts'),
    import('../../app/tactics/training.ts'),
  ]);
  const course = { theme: readTheme(terminal, options), missed: options.missed };
  const player = await whoPlays(terminal, options);
  const puzzle = nextPuzzle(await orElse(terminal, [], (store) => store.listTries(player)), course);
  if (!puzzle)
    return terminal.report({ ok: true, state: null }, () => terminal.wrap(terminal.words.tactics.finished(course)));
  await converse(
    terminal,
    new TacticDialogue(terminal, await TacticSession.open(terminal, player, puzzle), { course }),
  );
}
