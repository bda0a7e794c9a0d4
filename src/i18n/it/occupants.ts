import type { Occupants, Trait } from '../../app/occupants.ts';
import { type Messages, say } from '../format.ts';
import { lawn } from './lawn.ts';

const TRAITS: Messages<Trait> = {
  health: ({ hp }) => `salute ${hp}`,
  sun: ({ inTurns }) => `dà sole ${lawn.inTurns(inTurns)}`,
  arming: ({ inTurns }) => `pronta ${lawn.inTurns(inTurns)}`,
  armed: () => 'pronta',
  fuse: ({ inTurns }) => `esplode ${lawn.inTurns(inTurns)}`,
  diverts: ({ toLane }) => `manda chi lo morde nella corsia ${toLane}`,
  chilled: () => 'congelato',
  hypnotized: () => 'ipnotizzato',
  enraged: () => 'senza giornale',
  pole: () => "con l'asta",
  'no-pole': () => 'senza asta',
  underground: () => 'sottoterra',
  dodges: ({ toLane }) => `se colpito passa nella corsia ${toLane}`,
  step: ({ inTurns }) => `avanza ${lawn.inTurns(inTurns)}`,
};

const NAMES = { ...lawn.plants, ...lawn.zombies };

export function occupants({ type, count, traits }: Occupants): string {
  return [count > 1 ? `${count} × ${NAMES[type]}` : NAMES[type], ...traits.map((trait) => say(TRAITS, trait))].join(
    ', ',
  );
}
