import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bot, MatchResult } from '../../rps/arena/tournament.ts';
import { GESTURES, type Gesture, score } from '../../rps/gestures.ts';
import { onFile } from '../files.ts';

const LONGEST_STEM = 40;

/** Each match's transcript or game's share code, and each bot's error output, as files in a folder. */
export class Logs {
  /** The first failure, after which nothing more is written. */
  error: unknown;
  readonly #folder: string;
  readonly #stems = new Map<string, string>();

  constructor(folder: string, bots: readonly Bot[]) {
    this.#folder = folder;
    for (const { name } of bots) if (!this.#stems.has(name)) this.#stems.set(name, this.#freeStem(name));
    this.#attempt(() => {
      mkdirSync(join(folder, 'errors'), { recursive: true });
      const outside = bots.filter(({ source }) => source.kind === 'file' || source.kind === 'command');
      for (const { name } of outside) writeFileSync(this.#errorFile(name), '');
    });
  }

  keepErrors(bot: string, heading: string, text: string): void {
    this.#attempt(() => appendFileSync(this.#errorFile(bot), `--- ${heading} ---\n${text.trimEnd()}\n`));
  }

  keepMatch({ names, match, throws: [firsts, seconds] = ['', ''] }: MatchResult, matches: number): void {
    const pair = names.map((name) => this.#stems.get(name));
    const gestureOf = (digit: string | undefined): Gesture => GESTURES[Number(digit)] ?? 'rock';
    let net = 0;
    const rows = [...firsts].map((digit, index) => {
      const [first, second] = [gestureOf(digit), gestureOf(seconds[index])];
      net += score(first, second);
      return `${index + 1},${first},${second},${net}\n`;
    });
    this.#write(
      'matches',
      `${pair.join('.vs.')}.${padded(match, matches)}.csv`,
      `throw,${pair.join()},net\n${rows.join('')}`,
    );
  }

  keepGame(bot: string, game: number, games: number, code: string): void {
    this.#write('games', `${this.#stems.get(bot)}.${padded(game, games)}.txt`, `${code}\n`);
  }

  #write(part: string, file: string, text: string): void {
    this.#attempt(() => {
      mkdirSync(join(this.#folder, part), { recursive: true });
      writeFileSync(join(this.#folder, part, file), text);
    });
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

function padded(number: number, most: number): string {
  return String(number).padStart(String(most).length, '0');
}
