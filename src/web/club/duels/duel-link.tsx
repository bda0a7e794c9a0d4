import type { JSX } from 'preact';
import { LinkButton } from '../../ui/button.tsx';
import { NEW_DUEL } from '../addresses.ts';
import { clubDuelWords } from '../words.ts';

/** For the screen on which an opponent is chosen. */
export function DuelLink(): JSX.Element {
  return (
    <LinkButton icon="link" class="duel-friend" href={NEW_DUEL}>
      {clubDuelWords.value.fromAfar}
    </LinkButton>
  );
}
