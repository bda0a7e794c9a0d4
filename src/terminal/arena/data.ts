// The standings for programs and spreadsheets.
import { say } from '../../i18n/format.ts';
import { MEASURES, type Standings } from '../../rps/arena/standings.ts';
import type { Settings } from '../../rps/arena/tournament.ts';
import { csv } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { faultJson } from './common.ts';

const PRECISION = 1000;

export function rounded(value: number | null | undefined): number | null {
  return value === null || value === undefined ? null : Math.round(value * PRECISION) / PRECISION;
}

export function standingsJson(
  { words }: Terminal,
  settings: Settings,
  { rankBy, bots, population, forfeits }: Standings,
): object {
  return {
    ...settings,
    rankBy,
    bots: bots.map((bot) => ({
      rank: bot.rank,
      name: bot.name,
      ...(bot.mark && { rungs: bot.mark.rungs, beaten: bot.mark.beaten }),
      ...Object.fromEntries(MEASURES.map((measure) => [measure, rounded(bot[measure].mean)])),
      forfeits: bot.forfeits,
      standardErrors: Object.fromEntries(MEASURES.map((measure) => [measure, rounded(bot[measure].error)])),
    })),
    crossTable: {
      rows: bots.map(({ name }) => name),
      columns: population,
      scores: bots.map(({ scores }) => scores.map((score) => rounded(score?.mean))),
      standardErrors: bots.map(({ scores }) => scores.map((score) => rounded(score?.error))),
    },
    forfeits: forfeits.map(({ fault, ...where }) => ({
      ...where,
      ...faultJson(fault),
      reason: say(words.arenaResults.faults, fault),
    })),
  };
}

export function standingsCsv({ bots, population }: Standings): Promise<string> {
  const cells = (values: readonly (number | null | undefined)[]): (number | '')[] =>
    values.map((value) => rounded(value) ?? '');
  return csv(
    [
      ...['rank', 'name', ...(bots[0]?.mark ? ['rungs'] : []), ...MEASURES, 'forfeits'],
      ...MEASURES.map((measure) => `${measure}_standard_error`),
      ...population.map((name) => `against ${name}`),
    ],
    bots.map((bot) => [
      bot.rank,
      bot.name,
      ...(bot.mark ? [bot.mark.rungs] : []),
      ...cells(MEASURES.map((measure) => bot[measure].mean)),
      bot.forfeits,
      ...cells(MEASURES.map((measure) => bot[measure].error)),
      ...cells(bot.scores.map((score) => score?.mean)),
    ]),
  );
}
