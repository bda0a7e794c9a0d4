// Members at terminals of their own, and a club in the test's process.
import { must } from '../support/club.ts';
import { computer } from '../support/computer.ts';

/** A computer on which `name` has joined. `club(ARGS)` gives what `rpz club ARGS --json` prints first. */
export async function joined(url, name, pc = computer()) {
  const club = async (...args) => (await pc.json(['club', ...args]))[0];
  const answer = await club('join', url, '--name', name);
  await must(answer.ok ? { ok: true } : answer);
  return { ...pc, club };
}

export const idIn = (link) => link.split('/').at(-1);

/** One zombie, which the mower takes. */
export const EASY_LEVEL =
  '<LevelInfo name="Porch" mowers="0 1 2 3 4"><WaveInfo><Wave><Zombie type="basic" lane="0" turn="1"/></Wave></WaveInfo></LevelInfo>';
