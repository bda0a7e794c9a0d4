import { fail, ok, type Result } from '../../core/result.ts';
import type { Range } from './level.ts';

/** Why a text is not XML, and the name or sign that it is about. */
export interface XmlFault {
  readonly fault:
    | ('curly-quote' | 'unquoted-value' | 'unclosed-quote' | 'twice')
    | ('bare-ampersand' | 'unknown-entity' | 'bare-bracket' | 'odd-space' | 'bad-character')
    | ('unclosed-tag' | 'no-end-tag' | 'no-root' | 'after-root')
    | ('bad-comment' | 'late-declaration' | 'bad-declaration' | 'other');
  readonly name: string;
}

export type NumberMistake =
  | { readonly code: 'not-whole'; readonly field: string; readonly typed: string }
  | ({ readonly code: 'out-of-range'; readonly field: string; readonly typed: string } & Range);

/** What can be wrong in a level file. */
export type Cause =
  | NumberMistake
  | { readonly code: 'too-big' | 'too-many-elements' | 'too-many-waves' | 'too-many-zombies'; readonly most: number }
  | { readonly code: 'wave-too-big'; readonly most: number }
  | { readonly code: 'text-too-long'; readonly field: string; readonly most: number }
  | ({ readonly code: 'not-xml'; readonly detail: string } & XmlFault)
  | { readonly code: 'empty-file' | 'too-deep' | 'entity' | 'no-waves' | 'empty-wave' | 'more-mistakes' }
  | { readonly code: 'unknown-element'; readonly typed: string; readonly nearest?: string }
  | { readonly code: 'misplaced-element'; readonly element: string; readonly belongsIn: string }
  | { readonly code: 'unknown-attribute'; readonly typed: string; readonly element: string; readonly nearest?: string }
  | { readonly code: 'missing-attribute' | 'repeated-attribute'; readonly field: string; readonly element: string }
  | { readonly code: 'unknown-plant' | 'unknown-zombie'; readonly typed: string; readonly nearest?: string }
  | { readonly code: 'stray-text'; readonly typed: string; readonly element: string }
  | { readonly code: 'tile-taken'; readonly x: number; readonly y: number };

/** Lines and columns count from 1. */
export type LevelMistake = Cause & { readonly line: number; readonly column: number };

export interface LevelProblem {
  readonly code: 'bad-level';
  readonly file: string;
  readonly mistakes: readonly LevelMistake[];
}

/** A mistake by its place in the text, before lines are counted. */
export interface Finding {
  readonly at: number;
  readonly cause: Cause;
}

/** Counts lines and columns for all the findings in one pass over the text. */
export function locate(findings: readonly Finding[], text: string): LevelMistake[] {
  let [index, line, column] = [0, 1, 1];
  return findings
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, cause }) => {
      while (index < at) {
        const codePoint = text.codePointAt(index) ?? 0;
        if (text[index] === '\n') [line, column] = [line + 1, 1];
        else column++;
        index += codePoint > 0xffff ? 2 : 1;
      }
      return { ...cause, line, column };
    });
}

/** Reads a number of a level, from a file or from a builder's field. */
export function parseWhole(text: string, field: string, { min, max }: Range): Result<number, NumberMistake> {
  const typed = text.trim();
  if (!/^[+-]?\d+$/.test(typed)) return fail({ code: 'not-whole', field, typed });
  const number = Number(typed) || 0;
  return number >= min && number <= max ? ok(number) : fail({ code: 'out-of-range', field, typed, min, max });
}
