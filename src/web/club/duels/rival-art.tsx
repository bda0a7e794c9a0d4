import type { JSX } from 'preact';
import type { Person } from '../../../app/club/people.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { ZOMBIE_TYPES } from '../../../lawn/roster.ts';
import { PaperArt } from '../../art/rivals.tsx';
import { ZombieArt } from '../../art/zombies.tsx';

/** The other side is the zombie, and a rival is always the same one. */
export function RivalArt({ rival }: { readonly rival: Person | null }): JSX.Element {
  return rival ? <ZombieArt type={pick(seededRandom(rival.id), ZOMBIE_TYPES)} /> : <PaperArt />;
}
