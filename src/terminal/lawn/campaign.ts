import { byCampaign, type CampaignStop, campaignProgress, nextStop, starTotal } from '../../app/campaign.ts';
import { builtInChoice } from '../../app/levels.ts';
import type { Player } from '../../core/schemas.ts';
import { plainWord, suggestWord } from '../../core/words.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { starsText } from '../../lawn/campaign.ts';
import { Failure } from '../failure.ts';
import { newspaperColumns } from '../layout.ts';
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

export function stopName({ words }: Terminal, { id, level }: CampaignStop): string {
  return levelWords(words, { kind: 'built-in', id }, level).name;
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

function campaignText(terminal: Terminal, player: Player, progress: readonly CampaignStop[]): string[] {
  const { words, paint, width, wrap } = terminal;
  const digits = String(progress.length).length;
  const entry = (stop: CampaignStop): string =>
    `${String(stop.number).padStart(digits)} ${starsText(stop.stars)} ${stopName(terminal, stop)}`;
  return [
    ...byCampaign(progress).flatMap(({ name, stops }) => {
      const { earned, most } = starTotal(stops);
      const heading = words.levels.campaign(words.titles.campaigns[name], nameOf(terminal, player), earned, most);
      return [paint.bold(paint.green(heading)), ...newspaperColumns(stops.map(entry), width), ''];
    }),
    ...wrap(words.levels.starRules).map(paint.dim),
  ];
}
