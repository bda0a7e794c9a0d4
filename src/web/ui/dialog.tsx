import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../shell/words.ts';
import { Button, IconButton } from './button.tsx';
import { Announcer } from './notices.tsx';

interface DialogProps {
  readonly title: string;
  /** Called for Escape, the close button and a click outside. The dialog is open for as long as it is rendered. */
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, class: extra = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike mere removal, gives the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which arrives as `cancel`
    <dialog
      ref={dialog}
      class={`panel dialog ${wide ? 'dialog-wide' : ''} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="row dialog-title">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <IconButton icon="close" label={shellWords.value.close} onClick={onClose} />
      </div>
      <div class="stack dialog-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
      <Announcer />
    </dialog>
  );
}

interface Question {
  readonly title: string;
  readonly text: string;
  /** The button's word for what will be done, unless that is "Delete". */
  readonly action?: string;
}

const asked = signal<Question & { readonly onConfirm: () => unknown }>();

/** Asks before something that can't be undone. */
export function askFirst(question: Question, onConfirm: () => unknown): void {
  asked.value = { ...question, onConfirm };
}

export function dropQuestion(): void {
  asked.value = undefined;
}

/** Where `askFirst` shows. */
export function Confirmation(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, text, action = shellWords.value.delete, onConfirm } = asked.value;
  const confirm = (): void => {
    dropQuestion();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={dropQuestion}>
      <p>{text}</p>
      <div class="row row-end">
        <Button onClick={dropQuestion}>{shellWords.value.cancel}</Button>
        <Button tone="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
