import type { Occupants, Trait } from '../../app/occupants.ts';
import { type Messages, say } from '../format.ts';
import { lawn } from './lawn.ts';

const TRAITS: Messages<Trait> = {
  health: ({ hp }) => `health ${hp}`,
  sun: ({ inTurns }) => `gives sun ${lawn.inTurns(inTurns)}`,
  arming: ({ inTurns }) => `armed ${lawn.inTurns(inTurns)}`,
  armed: () => 'armed',
  fuse: ({ inTurns }) => `goes off ${lawn.inTurns(inTurns)}`,
  diverts: ({ toLane }) => `sends its biter to lane ${toLane}`,
  chilled: () => 'chilled',
  hypnotized: () => 'hypnotized',
  enraged: () => 'paper dropped',
  pole: () => 'with its pole',
  'no-pole': () => 'pole lost',
  underground: () => 'underground',
  dodges: ({ toLane }) => `sidesteps to lane ${toLane} if shot`,
  step: ({ inTurns }) => `steps ${lawn.inTurns(inTurns)}`,
};

const NAMES = { ...lawn.plants, ...lawn.zombies };

export function occupants({ type, count, traits }: Occupants): string {
  return [count > 1 ? `${count} × ${NAMES[type]}` : NAMES[type], ...traits.map((trait) => say(TRAITS, trait))].join(
    ', ',
  );
}
