import { tacticsOf } from '../../app/tactics/training.ts';
import { plainWord } from '../../core/words.ts';
import { THEMES, type Theme } from '../../lawn/tactics/themes.ts';
import { oneOf } from '../program/values.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';

export interface ThemeOption {
  readonly theme?: string;
}

/** By its word, or by its name in the player's language. */
export function readTheme(terminal: Terminal, { theme: typed }: ThemeOption): Theme | undefined {
  if (typed === undefined) return undefined;
  const { themes } = terminal.words.tactics;
  return (
    THEMES.find((theme) => plainWord(themes[theme].name) === plainWord(typed)) ??
    oneOf(terminal, '--theme', THEMES)(typed)
  );
}

export async function listTactics(terminal: Terminal, options: ThemeOption): Promise<void> {
  const { headings } = terminal.words.tactics;
  const list = tacticsOf(readTheme(terminal, options)).map(({ id, line, themes, rating }) => ({
    id,
    moves: line.length,
    themes,
    rating,
  }));
  await terminal.report(list, () =>
    table(
      terminal,
      [headings.id, headings.moves, headings.rating, headings.themes],
      list.map(({ id, moves, rating, themes }) => [id, moves, rating, themes.join(', ')]),
    ),
  );
}
