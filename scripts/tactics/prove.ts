import { replay } from '../../src/lawn/solver/line.ts';
import { startOf } from '../../src/lawn/state.ts';
import { dealtLevelOf, type Tactic } from '../../src/lawn/tactics/notation.ts';
import { examineTactic } from '../../src/lawn/tactics/soundness.ts';
import { themesOf } from '../../src/lawn/tactics/themes.ts';
import { defeatsGreedy } from './players.ts';

export interface Claim {
  readonly name: string;
  readonly tactic: Tactic;
  readonly isDaily: boolean;
}

/** All that is promised of a shipped tactic and isn't so. */
export function disprove({ name, tactic, isDaily }: Claim): string[] {
  const level = dealtLevelOf(tactic);
  const start = startOf(level);
  if (!replay(start, tactic.line)) return [`${name}: its line doesn't win`];
  const { faults = [], wins = [] } = examineTactic(level, { work: Infinity }) ?? {};
  const shown = themesOf(start, tactic.line);
  return [
    ...faults.map(({ code }) => code),
    ...tactic.themes.filter((theme) => !shown.includes(theme)).map((theme) => `it shows no ${theme}`),
    ...(isDaily && !defeatsGreedy(start, wins) ? ['the greedy player can win it'] : []),
  ].map((fault) => `${name}: ${fault}`);
}
