import { clubChoice } from '../../app/club/levels.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import type { LevelChoice } from '../../app/levels.ts';
import { recoded } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { Keyring } from './keyring.ts';
import { Visit } from './visit.ts';
import { clubFailure } from './words.ts';

/** The level that `club:ID` names, from whichever of this device's clubs has it. */
export async function openClubLevel(terminal: Terminal, id: string): Promise<LevelChoice> {
  const keyring = await Keyring.open(terminal);
  const problems = new Map<string, ClubProblem>();
  for (const membership of await keyring.need({})) {
    // Another member of the same club may be signed in where this one no longer is.
    if (problems.has(membership.url) && problems.get(membership.url)?.code !== 'not-signed-in') continue;
    const choice = await clubChoice(new Visit(terminal, keyring, membership).club, id);
    if (choice.ok) return choice.value;
    problems.set(membership.url, choice.error);
  }
  const untold = [...problems.values()].find(({ code }) => code !== 'no-such-club-level');
  throw untold
    ? clubFailure(terminal, untold)
    : recoded(clubFailure(terminal, { code: 'no-such-club-level' }), 'bad-level');
}
