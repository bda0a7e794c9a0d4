/** What a sandbox rations. */
export type Limit = 'memory' | 'processes' | 'scratch';

/** A line of one of the bot's own files. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Why a bot gave no answer, in either game. Texts are the bot's own, so they may hold anything. */
export type BotFault = Cause & {
  /** Set where it forfeits for its earlier failures to open, which had this cause. */
  readonly notStarted?: true;
};

type Cause =
  | { readonly code: 'cannot-start'; readonly program: string; readonly cause: string }
  | { readonly code: 'timed-out'; readonly seconds: number }
  | ({ readonly code: 'exited'; readonly status: number | string; readonly lastWords: string } & Partial<Place>)
  | ({ readonly code: 'exception'; readonly error: string } & Partial<Place>)
  | {
      readonly code: 'no-play';
      readonly language: 'python' | 'javascript';
      /** Its last function, and what came of calling that as a Kaggle agent. */
      readonly tried?: { readonly name: string; readonly error: string } & Partial<Place>;
    }
  | { readonly code: 'over-limit'; readonly limit: Limit; readonly most: number }
  | { readonly code: 'out-of-turn'; readonly text: string }
  | { readonly code: 'line-too-long' };
