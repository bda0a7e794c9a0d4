import type { ComponentProps, JSX } from 'preact';
import { Snapshot } from '../../art/snapshot.tsx';
import { ZombieArt } from '../../art/zombies.tsx';

/** A zombie's picture, cheap enough to show by the hundred. It fills the positioned element that it is in. */
export function ZombieSprite(look: ComponentProps<typeof ZombieArt>): JSX.Element {
  const traits = Object.entries(look).flatMap(([trait, value]) => (value === true ? trait : value || []));
  return (
    <Snapshot id={traits.sort().join(' ')}>
      <ZombieArt {...look} />
    </Snapshot>
  );
}
