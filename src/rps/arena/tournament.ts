import { seededRandom } from '../../core/random.ts';
import type { Mode } from '../gestures.ts';
import { RUNG_NAMES, type RungName } from '../ladder/names.ts';
import type { OpponentName } from '../opponents/opponent.ts';
import type { Bout, Pair } from './bout.ts';

export type BotSource =
  | { readonly kind: 'built-in'; readonly opponent: OpponentName }
  | { readonly kind: 'rung'; readonly rung: RungName }
  | { readonly kind: 'command'; readonly command: string }
  | FileSource;

export interface FileSource {
  readonly kind: 'file';
  readonly path: string;
  /** The student's folder, whose files are the bot's too. A loose file has none. */
  readonly folder?: { readonly path: string; readonly hasOtherBots: boolean };
}

export interface Bot {
  readonly name: string;
  readonly source: BotSource;
}

export const LADDER: readonly Bot[] = RUNG_NAMES.map((rung) => ({ name: rung, source: { kind: 'rung', rung } }));

export const RANKINGS = ['return', 'aggregate'] as const;

export interface Settings {
  readonly mode: Mode;
  readonly throws: number;
  /** For each pair of bots. */
  readonly matches: number;
  readonly seed: string;
  /** Seconds for a move. */
  readonly timeout: number;
}

export const DEFAULT_SETTINGS = { mode: 'regular', throws: 1000, matches: 10, timeout: 1 } as const;
/** The first move of a match may take this many times as long as another, since the bot may be starting up. */
export const FIRST_MOVE_ALLOWANCE = 10;

export interface Tournament {
  /** The bots to be ranked. */
  readonly entrants: readonly Bot[];
  /** Those they are ranked against; null if that is each other. */
  readonly against: readonly Bot[] | null;
  readonly settings: Settings;
}

/** Matches in a row between two bots, whose processes are kept from one to the next. */
export interface Sitting {
  readonly bots: Pair<Bot>;
  /** The matches' numbers, counted from 1 for each pair. */
  readonly firstMatch: number;
  readonly lastMatch: number;
}

export interface MatchResult extends Bout {
  readonly names: Pair<string>;
  readonly match: number;
  /** Each side's throws, if they were asked for: a digit for each, its index in GESTURES. */
  readonly throws?: Pair<string>;
}

/** Long enough to make little of starting a process, and short enough to share one pair's matches among cores. */
const THROWS_PER_SITTING = 20_000;

function pairsOf({ entrants, against }: Tournament): Pair<Bot>[] {
  return entrants.flatMap((entrant, index) =>
    (against ?? entrants.slice(index + 1)).map((opponent) => [entrant, opponent] as const),
  );
}

export function countMatches(tournament: Tournament): number {
  return pairsOf(tournament).length * tournament.settings.matches;
}

/** A bot's random draws run on through a sitting, so sittings must not depend on how many cores there are. */
export function scheduleSittings(tournament: Tournament): Sitting[] {
  const { matches, throws } = tournament.settings;
  const length = Math.ceil(THROWS_PER_SITTING / throws);
  return pairsOf(tournament).flatMap((bots) =>
    Array.from({ length: Math.ceil(matches / length) }, (_, index) => ({
      bots,
      firstMatch: index * length + 1,
      lastMatch: Math.min(matches, (index + 1) * length),
    })),
  );
}

/** The seed of a bot that starts at this match: a number that fits the `int` of any language. */
export function seedFor(seed: string, names: Pair<string>, match: number, side: number): string {
  return String(seededRandom(JSON.stringify([seed, ...names, match, side])).below(2 ** 31));
}

/** Tells bots of one name apart, as "ada" and "ada (2)". An entrant that is also an opponent keeps its one name. */
export function nameApart(entrants: readonly Bot[], against: readonly Bot[]): Pair<Bot[]> {
  const given = new Set([...entrants, ...against].map(({ name }) => name));
  const taken = new Set<string>();
  const rename = (bot: Bot): Bot => {
    let { name } = bot;
    for (let copy = 2; taken.has(name) || (name !== bot.name && given.has(name)); copy++) {
      name = `${bot.name} (${copy})`;
    }
    taken.add(name);
    return { ...bot, name };
  };
  const named = entrants.map(rename);
  const unmatched = new Map(named.map((bot) => [JSON.stringify(bot), bot]));
  const opponents = against.map((bot) => (unmatched.delete(JSON.stringify(bot)) ? bot : rename(bot)));
  return [named, opponents];
}
