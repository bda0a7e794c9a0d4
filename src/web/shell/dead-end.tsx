import type { ComponentChildren, JSX } from 'preact';
import { ZombieArt } from '../art/zombies.tsx';
import { LinkButton } from '../ui/button.tsx';
import { href, useTitle } from './router.ts';
import { shellWords } from './words.ts';

interface DeadEndProps {
  readonly title: string;
  readonly cause?: ComponentChildren;
  /** Ways on, beside the way home. */
  readonly children?: ComponentChildren;
}

/** Stands in for a screen that can't be shown, and says why. */
export function DeadEnd({ title, cause, children }: DeadEndProps): JSX.Element {
  useTitle(title);
  return (
    <div class="panel stack dead-end">
      <ZombieArt type="bucket" damaged />
      <h1>{title}</h1>
      {cause && <p role="alert">{cause}</p>}
      <div class="row">
        {children}
        <LinkButton tone="primary" icon="home" href={href()}>
          {shellWords.value.home}
        </LinkButton>
      </div>
    </div>
  );
}
