import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Person } from '../../app/club/people.ts';

export interface TabProps {
  readonly who: Person;
  /** The step of the address after the tab's name. */
  readonly id: string | undefined;
}

interface SectionProps {
  readonly title: string;
  /** Beside the title. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Section({ title, action, children }: SectionProps): JSX.Element {
  const id = useId();
  return (
    <section class="panel stack club-section" aria-labelledby={id}>
      <div class="row">
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
