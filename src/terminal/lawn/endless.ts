import { endlessChoice, personalBests, seedOfTheWeek } from '../../app/endless.ts';
import { orElse } from '../../app/store.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoPlays } from '../who.ts';
import { playLevel } from './play.ts';

export async function playEndless(
  terminal: Terminal,
  options: PlayerOption & { readonly seed?: string },
): Promise<void> {
  const { seed = seedOfTheWeek() } = options;
  const player = await whoPlays(terminal, options);
  const bests = await orElse(terminal, undefined, (store) => personalBests(store, player, seed));
  if (bests?.best && !terminal.isJson) terminal.print(terminal.wrap(terminal.words.endless.bests(bests)));
  await playLevel(terminal, player, endlessChoice(seed));
}
