import { fail, ok, type Result } from '../../core/result.ts';
import { GESTURES_OF, type Gesture, MODES, type Mode } from '../gestures.ts';
import { createOpponent } from '../opponents/built-in.ts';
import type { Opponent, OpponentName } from '../opponents/opponent.ts';

/** A line from the host that a bot can make nothing of. */
export type HostProblem =
  | { readonly code: 'unknown-command' | 'bad-new' | 'no-match'; readonly line: string }
  | { readonly code: 'bad-saw'; readonly line: string; readonly gestures: readonly Gesture[] };

export type Reply = Gesture | 'nothing' | 'quit';

export const HOST_LINES = {
  new: (mode: Mode, throws: number): string => `new ${GESTURES_OF[mode].length} ${throws}\n`,
  move: 'move\n',
  saw: (theirs: Gesture): string => `saw ${theirs}\n`,
  quit: 'quit\n',
};

/** The gesture that a word of the protocol names. Letter case and outer spaces, a Windows line's too, are forgiven. */
export function parseThrow(text: string, mode: Mode): Gesture | undefined {
  const word = text.trim().toLowerCase();
  return GESTURES_OF[mode].find((gesture) => gesture === word);
}

/** A bot is given one seed, and no two of its matches should go the same way. */
export function seedOfMatch(seed: string, matchesPlayed: number): string {
  return `${seed}/${matchesPlayed}`;
}

function matchMaker(name: OpponentName, seed: string | undefined): (mode: Mode) => Opponent {
  let matches = 0;
  return (mode) =>
    createOpponent(name, mode, { seed: seed === undefined ? undefined : seedOfMatch(seed, matches++), latest: true });
}

/** A built-in opponent that speaks the bot protocol. */
export class ProtocolBot {
  readonly #makeOpponent: (mode: Mode) => Opponent;
  #match: { readonly mode: Mode; readonly opponent: Opponent; answered?: Gesture } | undefined;

  constructor(name: OpponentName, seed: string | undefined) {
    this.#makeOpponent = matchMaker(name, seed);
  }

  hear(line: string): Result<Reply, HostProblem> {
    // Every other line is this one, and needs no parsing.
    const [command, ...words] = line === 'move' ? [line] : line.trim().toLowerCase().split(/\s+/);
    if (command === '') return ok('nothing');
    if (command === 'quit') return ok('quit');
    if (command === 'new') return this.#begin(line, words);
    if (command !== 'move' && command !== 'saw') return fail({ code: 'unknown-command', line });

    const match = this.#match;
    if (!match) return fail({ code: 'no-match', line });
    const { mode, opponent } = match;
    if (command === 'move') {
      match.answered ??= opponent.choose();
      return ok(match.answered);
    }
    const [theirs, own] = words.map((word) => parseThrow(word, mode));
    if (!theirs || words.length !== (own ? 2 : 1)) return fail({ code: 'bad-saw', line, gestures: GESTURES_OF[mode] });
    opponent.observe(own ?? match.answered ?? opponent.choose(), theirs);
    match.answered = undefined;
    return ok('nothing');
  }

  #begin(line: string, [gestures, throws, ...rest]: readonly string[]): Result<Reply, HostProblem> {
    const mode = MODES.find((each) => String(GESTURES_OF[each].length) === gestures);
    if (!mode || !/^\d+$/.test(throws ?? '') || rest.length > 0) return fail({ code: 'bad-new', line });
    this.#match = { mode, opponent: this.#makeOpponent(mode) };
    return ok('nothing');
  }
}
