import type { NameProblem } from '../../core/names.ts';
import type { RateName, SizeName, TransferName } from './limits.ts';

/** The HTTP status of each refusal. */
export const STATUS_OF = {
  'bad-request': 400,
  'bad-name': 400,
  'not-signed-in': 401,
  'members-only': 403,
  'owner-only': 403,
  'wrong-invite': 403,
  'dead-link': 403,
  'not-your-duel': 403,
  'not-your-level': 403,
  'not-your-bot': 403,
  'moves-withheld': 403,
  'no-such-route': 404,
  'no-such-duel': 404,
  'no-such-board': 404,
  'no-such-result': 404,
  'no-such-member': 404,
  'no-such-club-level': 404,
  'no-such-bot': 404,
  'name-taken': 409,
  'id-taken': 409,
  'seats-taken': 409,
  'already-thrown': 409,
  'wrong-round': 409,
  'duel-over': 409,
  'no-rematch': 409,
  'owner-stays': 409,
  'no-sandbox': 409,
  'too-large': 413,
  'not-in-mode': 422,
  'other-level': 422,
  'unreadable-level': 422,
  'illegal-move': 422,
  'unfinished-game': 422,
  'not-won': 422,
  'hinted-win': 422,
  'not-a-bot-file': 422,
  'too-often': 429,
  'too-many-at-once': 429,
  'club-fault': 500,
  'club-busy': 503,
} as const;

/** Those that say more than their code. */
type Detailed =
  | NameProblem
  | { readonly code: 'bad-request'; readonly field: string; readonly detail: string }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'wrong-round'; readonly round: number }
  | { readonly code: 'illegal-move'; readonly number: number }
  | { readonly code: 'not-a-bot-file'; readonly endings: readonly string[] }
  | { readonly code: 'too-large'; readonly limit: SizeName; readonly most: number }
  | { readonly code: 'too-many-at-once'; readonly limit: TransferName; readonly own: number; readonly bytes: number }
  | {
      readonly code: 'too-often';
      readonly limit: RateName;
      readonly most: number;
      readonly seconds: number;
      /** Seconds. */
      readonly retryAfter: number;
    };

type Bare = { [Code in keyof typeof STATUS_OF]: { readonly code: Code } }[Exclude<
  keyof typeof STATUS_OF,
  Detailed['code']
>];

/** What a club answers when it won't do what was asked. */
export type Refusal = Detailed | Bare;

export type ClubProblem =
  | Refusal
  | { readonly code: 'club-away' | 'not-a-club'; readonly url: string }
  | { readonly code: 'not-source'; readonly file: string };

/** Whether the same request may well succeed later, so that an outbox should keep it. */
export function isTemporary({ code }: ClubProblem): boolean {
  return ['club-away', 'not-a-club', 'club-busy', 'club-fault', 'too-often', 'too-many-at-once'].includes(code);
}
