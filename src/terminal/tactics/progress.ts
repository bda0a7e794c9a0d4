import { type Progress, progressOf } from '../../app/tactics/progress.ts';
import { columns } from '../layout.ts';
import type { Terminal } from '../terminal.ts';
import { type PlayerOption, whoseList } from '../who.ts';

const GRAPH_ROWS = 6;
/** What the ratings beside the graph take. */
const AXIS_WIDTH = 8;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

export async function showProgress(terminal: Terminal, options: PlayerOption): Promise<void> {
  const progress = progressOf(await terminal.store.listTries(await whoseList(terminal, options)));
  await terminal.report(progress, () => progressText(terminal, progress));
}

export function progressText(terminal: Terminal, progress: Progress): string[] {
  const { paint, wrap } = terminal;
  const words = terminal.words.tactics;
  const { headings } = words;
  const { history, themes, weakThemes, missed, isProvisional } = progress;
  const [heading = '', ...rows] = columns([
    [headings.word, headings.theme, headings.solved],
    ...themes.map((score) => [score.theme, words.themes[score.theme].name, score.tried > 0 ? words.score(score) : '']),
  ]);
  return [
    paint.bold(heading),
    ...rows,
    '',
    ...(history.length > 1 ? graph(history.slice(AXIS_WIDTH - terminal.width)).map(paint.green) : []),
    paint.bold(words.yourRating(words.rating(progress))),
    ...[
      [words.overall(progress), ...(isProvisional ? [words.provisional] : [])].join(' '),
      [...(weakThemes.length > 0 ? [words.weakest(weakThemes)] : []), words.chooseTheme].join(' '),
      ...(missed > 0 ? [words.missedWaiting(missed)] : []),
    ].flatMap((sentence) => wrap(sentence)),
  ];
}

/** A column for each value. The least has an eighth of a row, so that it shows. */
function graph(values: readonly number[]): string[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heights = values.map((value) => 1 + Math.round(((value - least) / (most - least || 1)) * (8 * GRAPH_ROWS - 1)));
  return Array.from({ length: GRAPH_ROWS }, (_, row) => {
    const floor = 8 * (GRAPH_ROWS - 1 - row);
    const label = row === 0 ? most : floor === 0 ? least : '';
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]);
    return `${`${label} │`.padStart(AXIS_WIDTH - 1)}${bars.join('')}`.trimEnd();
  });
}
