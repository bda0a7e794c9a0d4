import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PaperArt, RockArt, ScissorsArt } from '../../art/rivals.tsx';
import { useTitle } from '../../shell/router.ts';
import { unlessRefused } from '../../shell/settings.ts';
import { ProblemNote } from '../../ui/field.tsx';
import { clubWords } from '../words.ts';

interface DoorProps {
  readonly title: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** A screen that is one short form, by which someone comes in. */
export function Door({ title, onSubmit, children }: DoorProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useTitle(title);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('input, [type=submit]')?.focus(), []);

  return (
    <form ref={form} class="panel stack club-door" onSubmit={() => onSubmit()}>
      <div class="club-door-art">
        <RockArt />
        <PaperArt />
        <ScissorsArt />
      </div>
      <h1>{title}</h1>
      {children}
      {unlessRefused(() => localStorage.length) === null && <ProblemNote>{clubWords.value.join.noStorage}</ProblemNote>}
    </form>
  );
}
