import { dailyChoice } from '../../app/fresh-levels.ts';
import { today } from '../../core/today.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoPlays } from '../who.ts';
import { playLevel } from './play.ts';

export async function playDaily(terminal: Terminal, options: PlayerOption & { readonly date?: string }): Promise<void> {
  const { date = today() } = options;
  // The 30th of February is taken for a day in March, so a date must also read back the same.
  if (new Date(date).toJSON()?.slice(0, date.length + 1) !== `${date}T`)
    throw usageFailure(terminal.words.help.badDate(date));
  await playLevel(terminal, await whoPlays(terminal, options), dailyChoice(date));
}
