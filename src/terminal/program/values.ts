// Readers for the values of flags. Each refuses a bad one as a usage error that names the flag.
import { parseName } from '../../core/names.ts';
import { plainWord, suggestWord } from '../../core/words.ts';
import { say } from '../../i18n/format.ts';
import type { Range } from '../../lawn/level/level.ts';
import { parseWhole } from '../../lawn/level/mistakes.ts';
import { isBestOf, LONGEST_BEST_OF } from '../../rps/match.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';

export type ValueReader<T> = (typed: string) => T;

export function oneOf<T extends string>({ words }: Terminal, flag: string, choices: readonly T[]): ValueReader<T> {
  return (typed) => {
    const choice = choices.find((candidate) => plainWord(candidate) === plainWord(typed));
    if (choice) return choice;
    throw usageFailure(words.help.badChoice(flag, typed, choices, suggestWord(typed, choices)));
  };
}

export function wholeNumber({ words }: Terminal, flag: string, range: Range): ValueReader<number> {
  return (typed) => {
    const number = parseWhole(typed, flag, range);
    if (number.ok) return number.value;
    throw usageFailure(say(words.levelMistakes, number.error));
  };
}

const SECONDS_IN_A_DAY = 86_400;

export function seconds(refusal: (typed: string, most: number) => string): ValueReader<number> {
  return (typed) => {
    const number = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed) ? Number(typed.replace(',', '.')) : 0;
    if (number > 0 && number <= SECONDS_IN_A_DAY) return number;
    throw usageFailure(refusal(typed, SECONDS_IN_A_DAY));
  };
}

export function rowLimit(terminal: Terminal): ValueReader<number> {
  return wholeNumber(terminal, '--limit', { min: 1, max: 1_000_000_000 });
}

export function bestOf({ words }: Terminal): ValueReader<number> {
  return (typed) => {
    if (/^\d+$/.test(typed) && isBestOf(Number(typed))) return Number(typed);
    throw usageFailure(words.help.badBestOf(typed, LONGEST_BEST_OF));
  };
}

export function playerName({ words }: Terminal): ValueReader<string> {
  return (typed) => {
    const name = parseName(typed, 'player');
    if (name.ok) return name.value;
    throw usageFailure(say(words.problems, name.error));
  };
}
