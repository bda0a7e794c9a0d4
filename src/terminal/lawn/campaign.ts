import { type CampaignStop, campaignProgress, nextStop } from '../../app/campaign.ts';
import { builtInChoice } from '../../app/levels.ts';
import type { Player } from '../../core/schemas.ts';
import { plainWord, suggestWord } from '../../core/words.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { MOST_STARS, starsText } from '../../lawn/campaign.ts';
import { Failure } from '../failure.ts';
import { columns } from '../layout.ts';
import { choose } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf, type PlayerOption, whoPlays } from '../who.ts';
import { playLevel } from './play.ts';

/** Plays the level given, by number or name. Without one it lists them all, and a person may choose. */
export async function showCampaign(
  terminal: Terminal,
  typed: string | undefined,
  options: PlayerOption,
): Promise<void> {
  const player = await whoPlays(terminal, options);
  const progress = await campaignProgress(terminal, player);
  if (typed !== undefined) return playLevel(terminal, player, builtInChoice(findStop(terminal, progress, typed).id));

  const json = progress.map(({ id, number, level, stars }) => ({
    number,
    id,
    name: level.name,
    par: level.par,
    stars,
  }));
  await terminal.report(json, () => campaignText(terminal, player, progress));
  if (!terminal.isInteractive) return;

  const choices = progress.map((stop) => ({ value: stop.id, names: [stopName(terminal, stop), stop.id] }));
  const id = await choose(terminal, terminal.words.levels.askLevel, choices, (nextStop(progress)?.number ?? 1) - 1);
  await playLevel(terminal, player, builtInChoice(id));
}

export function stopName({ language }: Terminal, { id, level }: CampaignStop): string {
  return levelWords(language, { kind: 'built-in', id }, level).name;
}

function findStop(terminal: Terminal, progress: readonly CampaignStop[], typed: string): CampaignStop {
  const namesOf = (stop: CampaignStop): string[] => [String(stop.number), stop.id, stopName(terminal, stop)];
  const stop = progress.find((candidate) => namesOf(candidate).some((name) => plainWord(name) === plainWord(typed)));
  if (stop) return stop;
  const nearest = suggestWord(
    typed,
    progress.map(({ id }) => id),
  );
  throw new Failure({ code: 'no-such-level' }, terminal.words.levels.notInCampaign(typed, progress.length, nearest));
}

/** In two columns, so that the whole campaign fits a screen. */
function campaignText(terminal: Terminal, player: Player, progress: readonly CampaignStop[]): string[] {
  const { words, paint } = terminal;
  const cells = progress.map((stop) => [stop.number, starsText(stop.stars), stopName(terminal, stop)]);
  const half = Math.ceil(cells.length / 2);
  const rows = cells.slice(0, half).map((left, row) => [...left, '', ...(cells[half + row] ?? [])]);
  const stars = progress.reduce((sum, stop) => sum + stop.stars, 0);
  return [
    paint.bold(paint.green(words.levels.campaign(nameOf(terminal, player), stars, MOST_STARS * progress.length))),
    ...columns(rows),
    paint.dim(words.levels.starRules),
  ];
}
