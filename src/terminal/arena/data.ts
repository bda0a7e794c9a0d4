// The standings for programs and spreadsheets.
import { say } from '../../i18n/format.ts';
import { MEASURES, type Standings } from '../../rps/arena/standings.ts';
import type { Settings } from '../../rps/arena/tournament.ts';
import { csv } from '../table.ts';
import type { Terminal } from '../terminal.ts';

const PRECISION = 1000;

function rounded(value: number | null | undefined): number | null {
  return value === null || value === undefined ? null : Math.round(value * PRECISION) / PRECISION;
}

export function standingsJson(
  { words }: Terminal,
  settings: Settings,
  { bots, population, forfeits }: Standings,
): object {
  return {
    ...settings,
    bots: bots.map((bot) => ({
      rank: bot.rank,
      name: bot.name,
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
    forfeits: forfeits.map(({ fault, ...where }) => ({ ...where, ...fault, reason: say(words.arena.faults, fault) })),
  };
}

export function standingsCsv({ bots, population }: Standings): Promise<string> {
  const cells = (values: readonly (number | null | undefined)[]): (number | '')[] =>
    values.map((value) => rounded(value) ?? '');
  return csv(
    [
      ...['rank', 'name', ...MEASURES, 'forfeits'],
      ...MEASURES.map((measure) => `${measure}_standard_error`),
      ...population.map((name) => `against ${name}`),
    ],
    bots.map((bot) => [
      bot.rank,
      bot.name,
      ...cells(MEASURES.map((measure) => bot[measure].mean)),
      bot.forfeits,
      ...cells(MEASURES.map((measure) => bot[measure].error)),
      ...cells(bot.scores.map((score) => score?.mean)),
    ]),
  );
}
