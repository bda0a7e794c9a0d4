import type { JSX } from 'preact';
import type { DraftZombie } from '../../app/draft/draft.ts';
import {
  isOnlyStanding,
  moveAhead,
  removeStanding,
  setHealth,
  standingOn,
  withoutArrivals,
} from '../../app/draft/standing.ts';
import { healthRange } from '../../lawn/level/values.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { gameWords } from '../words.ts';
import { builderWords } from '../workshop-words.ts';
import { draft, edit, lawnCursor } from './editor.ts';
import { NumberField } from './number-field.tsx';

/** A file may pile thousands on a tile. */
const MOST_SHOWN = 12;

/** The zombies on the tile that was last touched, each with its health and its place in the order of arrival. */
export function StandingZombies(): JSX.Element | null {
  const words = builderWords.value;
  if (draft.value.standing.length === 0) return null;
  const here = standingOn(draft.value, lawnCursor.value);
  return (
    <div class="stack standing">
      {here.length > 0 && (
        <ul class="plain-list stack" aria-label={words.standingOn(lawnCursor.value.x, lawnCursor.value.y)}>
          {here.slice(-MOST_SHOWN).map(([index, zombie], row) => (
            <StandingRow key={row} index={index} zombie={zombie} />
          ))}
        </ul>
      )}
      {!isOnlyStanding(draft.value) && (
        <Button icon="flag" onClick={() => edit(withoutArrivals)}>
          {words.onlyStanding}
        </Button>
      )}
    </div>
  );
}

function StandingRow({ index, zombie }: { readonly index: number; readonly zombie: DraftZombie }): JSX.Element {
  const words = builderWords.value;
  const who = words.standingZombie(index + 1, gameWords.value.lawn.zombies[zombie.type]);

  return (
    <li class="standing-row">
      <ZombieArt type={zombie.type} />
      <NumberField
        label={words.healthOf(who)}
        value={zombie.health}
        range={healthRange(zombie.type)}
        at={`health ${index}`}
        write={(old, typed) => setHealth(old, index, typed)}
      />
      <div class="row">
        <IconButton
          icon="first"
          label={words.actsEarlier(who)}
          aria-disabled={index === 0}
          onClick={() => edit((old) => moveAhead(old, index))}
        />
        <IconButton
          icon="trash"
          label={words.removeZombie(who)}
          data-subject={draft.value.standing.length}
          onClick={() => edit((old) => removeStanding(old, index))}
        />
      </div>
    </li>
  );
}
