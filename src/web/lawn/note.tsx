import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { lawnWords } from '../words.ts';
import { useSize } from './use-size.ts';

interface NoteProps {
  readonly label: string;
  /** The scene that it is about. An open note closes with the next. */
  readonly scene: number;
  readonly isLive?: boolean;
  readonly children: ComponentChildren;
}

/** Here the arrow keys scroll, where anywhere else they would lead to the lawn. */
function keepArrows(event: KeyboardEvent): void {
  if (event.key.startsWith('Arrow')) event.stopPropagation();
}

/** A few lines under the board. They never push it about: if there are more, a button opens them over it. */
export function Note({ label, scene, isLive, children }: NoteProps): JSX.Element {
  const text = useRef<HTMLParagraphElement>(null);
  const [openIn, setOpenIn] = useState<number>();
  const [isLong, setLong] = useState(false);
  const isOpen = openIn === scene;
  const size = useSize(text);
  useEffect(() => {
    if (text.current) setLong(text.current.scrollHeight > text.current.clientHeight + 1);
  }, [children, size, isOpen]);

  return (
    <>
      <section
        class={classes('note', { open: isOpen })}
        aria-label={label}
        aria-live={isLive ? 'polite' : undefined}
        tabIndex={isOpen ? 0 : undefined}
        onKeyDown={keepArrows}
      >
        <p ref={text}>{children}</p>
      </section>
      {(isLong || isOpen) && (
        <IconButton
          class="note-opener"
          icon="forward"
          label={lawnWords.value.readAll}
          aria-expanded={isOpen}
          // The focus stays on the tile whose forecast is to be read.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setOpenIn(isOpen ? undefined : scene)}
        />
      )}
    </>
  );
}
