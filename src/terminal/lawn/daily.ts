import { dailyChoice } from '../../app/fresh-levels.ts';
import { isDate, today } from '../../core/today.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoPlays } from '../who.ts';
import { playLevel } from './play.ts';

export async function playDaily(terminal: Terminal, options: PlayerOption & { readonly date?: string }): Promise<void> {
  const { date = today() } = options;
  if (!isDate(date)) throw usageFailure(terminal.words.help.badDate(date));
  await playLevel(terminal, await whoPlays(terminal, options), dailyChoice(date));
}
