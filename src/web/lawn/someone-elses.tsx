import type { JSX } from 'preact';
import type { LawnSession } from '../../app/lawn-session.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { playAs, player } from '../shell/player.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { attemptWords, lawnWords, nameOf } from '../words.ts';
import { watchAddress } from './addresses.ts';
import { showGame } from './open-game.ts';

/** A game stays with its owner, whoever comes across its address. */
export function SomeoneElses({ session }: { readonly session: LawnSession }): JSX.Element {
  const words = attemptWords.value.page;
  const owner = nameOf(session.player);
  return (
    <DeadEnd title={words.whose(owner)}>
      <Button icon="player" onClick={() => void playAs(session.player)}>
        {words.resumeAs(owner)}
      </Button>
      <LinkButton icon="eye" href={watchAddress(session.id)}>
        {lawnWords.value.watch}
      </LinkButton>
      <Button tone="sun" icon="play" onClick={() => showGame(session.again(player.value))}>
        {words.startAs(nameOf(player.value))}
      </Button>
    </DeadEnd>
  );
}
