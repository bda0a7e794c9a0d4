// The lists of the saves and the history.

import type { ComponentChildren, JSX } from 'preact';
import { shellWords } from '../../shell/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { askFirst } from '../../ui/dialog.tsx';
import './lobby.css';

interface RecordsProps {
  readonly title: string;
  readonly whenEmpty: string;
  readonly art: ComponentChildren;
  /** Nothing until they have loaded. */
  readonly children: JSX.Element[] | undefined;
}

export function Records({ title, whenEmpty, art, children }: RecordsProps): JSX.Element {
  return (
    <section class="panel records">
      {art}
      <div class="stack">
        <h2>{title}</h2>
        {children?.length === 0 ? <p class="soft">{whenEmpty}</p> : <ul class="plain-list stack">{children}</ul>}
      </div>
    </section>
  );
}

interface EntryProps {
  readonly name: string;
  readonly details: readonly string[];
  /** What is asked before it is deleted. */
  readonly warning: { readonly title: string; readonly text: string };
  readonly onDelete: () => void;
  /** Its other buttons. */
  readonly children: ComponentChildren;
}

export function Entry({ name, details, warning, onDelete, children }: EntryProps): JSX.Element {
  return (
    <li class="row record">
      <div class="grow">
        <strong>{name}</strong>
        <p class="soft">{details.join(' · ')}</p>
      </div>
      <div class="row">
        {children}
        <IconButton
          icon="trash"
          label={`${shellWords.value.delete}: ${name}`}
          onClick={() => askFirst(warning, onDelete)}
        />
      </div>
    </li>
  );
}
