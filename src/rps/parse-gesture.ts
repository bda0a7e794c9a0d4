import { fail, ok, type Result } from '../core/result.ts';
import { plainWord, suggestWord } from '../core/words.ts';
import { GESTURE_TABLE, GESTURES, GESTURES_OF, type Gesture, type Mode } from './gestures.ts';

export type GestureProblem =
  | {
      readonly code: 'unknown-gesture';
      readonly typed: string;
      readonly choices: readonly Gesture[];
      readonly nearest?: Gesture;
    }
  | { readonly code: 'ambiguous-gesture'; readonly candidates: readonly Gesture[] };

export type GestureNames = Readonly<Record<Gesture, string>>;

const OTHER_EMOJI: Readonly<Partial<Record<Gesture, string>>> = { rock: '👊', lizard: '🦎' };

/** Reads a gesture's word, number or emoji. Abbreviations are of `names`, the gestures' names in the player's language. */
export function parseGesture(
  typed: string,
  mode: Mode,
  names: GestureNames,
  wordsFor: (gesture: Gesture) => readonly string[],
): Result<Gesture, GestureProblem> {
  const word = plainWord(typed).replace(/\p{Emoji_Modifier}/gu, '');
  const choices = GESTURES_OF[mode];
  const isNamed = (gesture: Gesture): boolean =>
    [...wordsFor(gesture), GESTURES.indexOf(gesture) + 1, GESTURE_TABLE[gesture].emoji, OTHER_EMOJI[gesture]].some(
      (spelling) => spelling && plainWord(String(spelling)) === word,
    );

  const named = choices.find(isNamed);
  if (named) return ok(named);

  const candidates = choices.filter((gesture) => word !== '' && plainWord(names[gesture]).startsWith(word));
  if (candidates.length > 1) return fail({ code: 'ambiguous-gesture', candidates });
  if (candidates[0]) return ok(candidates[0]);

  const isOfOtherMode = GESTURES.some(isNamed);
  const suggestion = isOfOtherMode ? undefined : suggestWord(word, Object.values(names));
  const nearest = choices.find((gesture) => names[gesture] === suggestion);
  return fail({ code: 'unknown-gesture', typed: typed.trim(), choices, nearest });
}
