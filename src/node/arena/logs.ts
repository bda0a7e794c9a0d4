import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tournament } from '../../rps/arena/tournament.ts';
import { score } from '../../rps/gestures.ts';
import { onFile } from '../files.ts';
import type { Report } from './messages.ts';

const LONGEST_STEM = 40;

/** Each match's transcript and each bot's error output, as files in a folder. */
export class Logs {
  /** The first failure, after which nothing more is written. */
  error: unknown;
  readonly #folder: string;
  readonly #stems = new Map<string, string>();
  readonly #digits: number;

  constructor(folder: string, { entrants, against, settings }: Tournament) {
    this.#folder = folder;
    this.#digits = String(settings.matches).length;
    const bots = [...entrants, ...(against ?? [])];
    for (const { name } of bots) if (!this.#stems.has(name)) this.#stems.set(name, this.#freeStem(name));
    this.#attempt(() => {
      for (const part of ['matches', 'errors']) mkdirSync(join(folder, part), { recursive: true });
      for (const { name, source } of bots) if (source.kind !== 'built-in') writeFileSync(this.#errorFile(name), '');
    });
  }

  keep(report: Report): void {
    if (report.kind === 'errors') {
      const heading = `--- ${report.opponent}, #${report.match} ---`;
      this.#attempt(() => appendFileSync(this.#errorFile(report.bot), `${heading}\n${report.text.trimEnd()}\n`));
    } else if (report.kind === 'match') {
      const { names, match } = report.result;
      const pair = names.map((name) => this.#stems.get(name));
      const file = `${pair.join('.vs.')}.${String(match).padStart(this.#digits, '0')}.csv`;
      let net = 0;
      const rows = report.transcript.map(([first, second], index) => {
        net += score(first, second);
        return `${index + 1},${first},${second},${net}\n`;
      });
      const text = `throw,${pair.join()},net\n${rows.join('')}`;
      this.#attempt(() => writeFileSync(join(this.#folder, 'matches', file), text));
    }
  }

  #errorFile(name: string): string {
    return join(this.#folder, 'errors', `${this.#stems.get(name)}.log`);
  }

  /** A bot's name, made safe for any file system and any spreadsheet, and unlike the others' whatever the case. */
  #freeStem(name: string): string {
    const words = [...name]
      .slice(0, LONGEST_STEM)
      .join('')
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['bot'];
    const plain = words.join('-').replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_');
    const taken = [...this.#stems.values()].map((stem) => stem.toLowerCase());
    let stem = plain;
    for (let copy = 2; taken.includes(stem.toLowerCase()); copy++) stem = `${plain}-${copy}`;
    return stem;
  }

  #attempt(write: () => void): void {
    try {
      if (!this.error) onFile('write-failed', this.#folder, write);
    } catch (error) {
      this.error = error;
    }
  }
}
