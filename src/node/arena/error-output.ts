import type { Place } from '../../core/bot-faults.ts';

/** Of a bot that writes without end, only so many characters of the beginning and of the end are kept. */
const KEPT = 100_000;
const LONGEST_LAST_WORDS = 200;
const NAMES_AN_ERROR = /(error|exception)\b/i;
/** A line of a stack trace, or what Java's compiler says after the errors themselves. */
const IS_FRAME_OR_TOTAL = /^(at |\d+ error|error: compilation failed)/;
const IS_RUNTIMES_REMARK = /^(\((node:\d+\) |Use `node --trace-)|Picked up JAVA_TOOL_OPTIONS)/;

/** What a bot writes to its standard error. */
export class ErrorOutput {
  #beginning = '';
  #end = '';
  #isCut = false;

  add(text: string): void {
    const room = KEPT - this.#beginning.length;
    this.#beginning += text.slice(0, room);
    this.#end += text.slice(room);
    if (this.#end.length <= 2 * KEPT) return;
    this.#end = this.#end.slice(-KEPT);
    this.#isCut = true;
  }

  text(): string {
    return this.#beginning + (this.#isCut ? '\n[…]\n' : '') + this.#end;
  }

  /** The line most likely to say why it died: the last that names an error, since a stack trace may follow it. */
  lastWords(): string {
    const lines = this.text()
      .split('\n')
      .map((line) => line.trim().slice(0, LONGEST_LAST_WORDS))
      .filter((line) => line !== '' && !IS_RUNTIMES_REMARK.test(line));
    return lines.findLast((line) => NAMES_AN_ERROR.test(line) && !IS_FRAME_OR_TOTAL.test(line)) ?? lines.at(-1) ?? '';
  }
}

/** The innermost line of one of these files that a stack trace names. Python puts it last, and the others first. */
export function placeIn(trace: string, files: readonly string[]): Place | undefined {
  const mentions = files.flatMap((file) => {
    const spellings = [file, encodeURI(file)].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    const pattern = new RegExp(`(?:^|[\\\\/("])(?:${spellings.join('|')})(:|", line )(\\d+)`, 'gm');
    return [...trace.matchAll(pattern)].map(({ 1: joint, 2: line, index }) => ({
      place: { file, line: Number(line) },
      depth: joint === ':' ? -index : index,
    }));
  });
  return mentions.sort((a, b) => b.depth - a.depth)[0]?.place;
}
