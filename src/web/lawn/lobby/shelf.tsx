import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../../ui/icon.tsx';

interface ShelfProps {
  readonly icon: IconName;
  readonly title: string;
  readonly pitch?: string | undefined;
  readonly children: ComponentChildren;
}

export function Shelf({ icon, title, pitch, children }: ShelfProps): JSX.Element {
  return (
    <section class="panel shelf">
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {pitch && <p class="soft">{pitch}</p>}
      <div class="row">{children}</div>
    </section>
  );
}
