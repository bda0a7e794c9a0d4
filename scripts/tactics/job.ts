// One try at a tactic, from a seed of its own, so that the bank is the same on any number of cores.
import { hashOf } from '../../src/core/hash.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Move } from '../../src/lawn/moves.ts';
import { type State, startOf } from '../../src/lawn/state.ts';
import { winLike } from '../../src/lawn/tactics/idea.ts';
import { mirrored, mirroredLine } from '../../src/lawn/tactics/mirror.ts';
import { dealtLevelOf, type Tactic, writePosition } from '../../src/lawn/tactics/notation.ts';
import { examineTactic } from '../../src/lawn/tactics/soundness.ts';
import { THEMES, type Theme, themesOf } from '../../src/lawn/tactics/themes.ts';
import { drawBrief } from './brief.ts';
import { defeatsGreedy, estimateRating } from './players.ts';
import { LIMITS, shapeTactic } from './shape.ts';

export interface Job {
  readonly seed: string;
  readonly moves: number;
}

export interface Find {
  readonly tactic: Tactic;
  readonly defeatsGreedy: boolean;
  /** Whether it could be a daily puzzle, both as it is and mirrored. */
  readonly suitsDaily: boolean;
}

const ID_LENGTH = 5;
/** By the move limit. With more wins than this, any column will do, and there is little to work out. */
const MOST_WINS = [0, 4, 36, 400];

export function runJob({ seed, moves }: Job): Find | undefined {
  const random = seededRandom(seed);
  const shaped = shapeTactic(drawBrief(moves, random), random);
  if (!shaped || shaped.wins.length > (MOST_WINS[moves] ?? 0)) return undefined;
  const { position, wins } = shaped;
  const [line = []] = wins;
  const start = startOf(dealtLevelOf({ position, line }));
  const themes = sharedThemes(start, wins);
  if (themes.length === 0) return undefined;

  const id = hashOf(writePosition(position)).slice(0, ID_LENGTH);
  const tactic = { id, rating: estimateRating(start, wins), themes, position, line };
  const isTricky = defeatsGreedy(start, wins);
  return { tactic, defeatsGreedy: isTricky, suitsDaily: isTricky && holdsMirrored(tactic) };
}

function holdsMirrored({ position, line, themes }: Tactic): boolean {
  const level = dealtLevelOf({ position: mirrored(position), line });
  const start = startOf(level);
  if (!winLike(mirroredLine(line), start)) return false;
  const examined = examineTactic(level, LIMITS);
  if (examined?.faults.length !== 0) return false;
  return `${sharedThemes(start, examined.wins)}` === `${themes}` && defeatsGreedy(start, examined.wins);
}

/** Only what every winning line shows, since any of them may be the player's. */
function sharedThemes(start: State, wins: readonly (readonly Move[])[]): Theme[] {
  const ofEach = wins.map((win) => themesOf(start, win));
  return THEMES.filter((theme) => ofEach.every((themes) => themes.includes(theme)));
}
