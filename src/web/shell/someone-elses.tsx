import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../core/schemas.ts';
import { Button } from '../ui/button.tsx';
import { attemptWords, nameOf } from '../words.ts';
import { DeadEnd } from './dead-end.tsx';
import { playAs } from './player.ts';

interface SomeoneElsesProps {
  readonly owner: Player;
  readonly title: (owner: string) => string;
  /** The ways on for whoever is playing. */
  readonly children: ComponentChildren;
}

/** A game stays with its owner, whoever comes across its address. */
export function SomeoneElses({ owner, title, children }: SomeoneElsesProps): JSX.Element {
  return (
    <DeadEnd title={title(nameOf(owner))}>
      <Button icon="player" onClick={() => void playAs(owner)}>
        {attemptWords.value.page.resumeAs(nameOf(owner))}
      </Button>
      {children}
    </DeadEnd>
  );
}
