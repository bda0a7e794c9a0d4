// Only texts and numbers, and no id that a database gives out, so that rows mean the same in SQLite and PostgreSQL.
import type { DuelEnding, Pace } from '../../app/club/duels.ts';
import type { Role } from '../../app/club/people.ts';
import type { Seat } from '../../rps/contest.ts';
import type { Gesture, Mode } from '../../rps/gestures.ts';

export type Flag = 0 | 1;

export function flag(isSet: boolean): Flag {
  return isSet ? 1 : 0;
}

export interface PersonRow {
  id: string;
  name: string;
  /** No two members' look alike. A guest holds no name. */
  heldName: string | null;
  sortName: string;
  role: Role;
  mu: number;
  sigma: number;
  rating: number;
  ratedDuels: number;
  joinedAt: number;
}

export interface DuelRow {
  id: string;
  version: number;
  mode: Mode;
  bestOf: number;
  pace: Pace;
  person0: string;
  /** In a rematch, the seat is theirs before they take it. */
  person1: string | null;
  started: Flag;
  throws: string;
  wins0: number;
  wins1: number;
  held0: Gesture | null;
  held1: Gesture | null;
  /** By the club's clock. */
  deadline: number;
  /** When to look whether it is overdue: never after the deadline. Throws leave it, and so its index, alone. */
  lookAt: number | null;
  ending: DuelEnding | null;
  winner: Seat | null;
  change0: number | null;
  change1: number | null;
  rematch: string | null;
  createdAt: number;
}

export interface ResultRow {
  board: string;
  person: string;
  /** The lower the better, whatever the board ranks by. */
  score: number;
  turns: number;
  mowersUsed: number;
  attempts: number | null;
  late: Flag;
  sentAt: number;
  moves: string;
}

interface LevelRow {
  id: string;
  author: string;
  name: string;
  tries: number;
  wins: number;
  likes: number;
  hardness: number;
  publishedAt: number;
  xml: string;
}

interface BotRow {
  /** A new one for each entry, so that a match of the bot before can't count for this one. */
  id: string;
  person: string;
  file: string;
  rungs: number;
  meanScore: number;
  forfeits: number;
  enteredAt: number;
  log: string;
  source: string;
}

export interface MeetingRow {
  bot: string;
  /** A rung's name, or the rival's id. */
  opponent: string;
  rival: string | null;
  /** The rung's number; 0 for a rival. */
  rung: number;
  score: number;
  beaten: Flag;
  /** JSON. */
  fault: string | null;
}

export interface Tables {
  settings: { name: string; value: string };
  clock: { id: 1; time: number; beatAt: number };
  people: PersonRow;
  /** `link` is the hash of the sign-in link that gave it, if one did. */
  keys: { hash: string; person: string; link: string | null; createdAt: number };
  /** Sign-in links. The owner's first has no person yet. */
  links: { hash: string; person: string | null; expiresAt: number };
  duels: DuelRow;
  levels: LevelRow;
  likes: { level: string; person: string };
  tries: { person: string; board: string; attempt: string; won: Flag };
  /** Each member's best on each board. */
  results: ResultRow;
  /** How many results have each score, so that a rank is not a count of results. */
  scores: { board: string; score: number; results: number };
  bots: BotRow;
  /** What is still to be played. With no rival, it is the ladder. */
  bouts: { id: string; bot: string; rival: string | null; heldUntil: number; createdAt: number };
  meetings: MeetingRow;
}

/** Each table's primary key. A table comes after those that it refers to. */
export const PRIMARY_KEYS = {
  settings: ['name'],
  clock: ['id'],
  people: ['id'],
  keys: ['hash'],
  links: ['hash'],
  duels: ['id'],
  levels: ['id'],
  likes: ['level', 'person'],
  tries: ['person', 'board', 'attempt'],
  results: ['board', 'person'],
  scores: ['board', 'score'],
  bots: ['id'],
  bouts: ['id'],
  meetings: ['bot', 'opponent'],
} as const satisfies { [Table in keyof Tables]: readonly (keyof Tables[Table])[] };
