import type { ArenaHost, SparringBot } from '../../app/bots/host.ts';
import { soloist } from '../../rps/arena/abreast.ts';
import { contestantOf } from '../../rps/arena/bout.ts';
import { seedOfMatch } from '../../rps/arena/protocol.ts';
import { seedFor } from '../../rps/arena/tournament.ts';
import { beforeStopping } from '../signals.ts';
import { opponentOf } from './inside-bots.ts';
import { OutsideTeam } from './outside-team.ts';
import { Workshop } from './prepare.ts';

/** It runs from this process, since a person is in no hurry. */
export async function openSparring(
  builtFolder: string,
  ...[{ name, source }, { seed, timeout, isSandboxed }]: Parameters<ArenaHost['spar']>
): Promise<SparringBot> {
  const workshop = new Workshop(builtFolder, isSandboxed);
  const prepared = await workshop.prepare(source);
  let matches = 0;
  const nextSeed = (): string => seedFor(seed, ['', name], ++matches, 1);
  let team: OutsideTeam | undefined;
  const close = async (): Promise<void> => {
    stopListening();
    await team?.dismiss();
    workshop.clear();
  };
  const stopListening = beforeStopping(close);

  if (prepared.kind === 'broken') return { begin() {}, move: () => prepared.fault, saw() {}, close };
  if (prepared.kind !== 'process') {
    return { ...contestantOf((mode) => opponentOf(prepared, mode, seedOfMatch(seed, matches++))), close };
  }
  team = new OutsideTeam(prepared.recipe, undefined, timeout, nextSeed());
  return {
    ...soloist(team),
    begin(mode, throws) {
      team.seeds = [nextSeed()];
      team.begin(mode, throws);
    },
    close,
  };
}
