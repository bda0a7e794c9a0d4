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

/** Understood in every language, beside a gesture's English name, number and emoji. */
const OTHER_NAMES: Readonly<Record<Gesture, readonly string[]>> = {
  rock: ['sasso', '👊'],
  paper: ['carta'],
  scissors: ['forbici', 'forbice'],
  lizard: ['lucertola', '🦎'],
  spock: [],
};

/** Reads a typed gesture. Abbreviations are of `names`, the gestures' names in the player's language. */
export function parseGesture(typed: string, mode: Mode, names: GestureNames): Result<Gesture, GestureProblem> {
  const word = plainWord(typed).replace(/\p{Emoji_Modifier}/gu, '');
  const choices = GESTURES_OF[mode];

  const named = choices.find((gesture) => spellingsOf(gesture).includes(word));
  if (named) return ok(named);

  const candidates = choices.filter((gesture) => word !== '' && plainWord(names[gesture]).startsWith(word));
  if (candidates.length > 1) return fail({ code: 'ambiguous-gesture', candidates });
  if (candidates[0]) return ok(candidates[0]);

  const isOfOtherMode = GESTURES.some((gesture) => spellingsOf(gesture).includes(word));
  const suggestion = isOfOtherMode ? undefined : suggestWord(word, Object.values(names));
  const nearest = choices.find((gesture) => names[gesture] === suggestion);
  return fail({ code: 'unknown-gesture', typed: typed.trim(), choices, nearest });
}

function spellingsOf(gesture: Gesture): string[] {
  const number = String(GESTURES.indexOf(gesture) + 1);
  return [gesture, number, GESTURE_TABLE[gesture].emoji, ...OTHER_NAMES[gesture]].map(plainWord);
}
