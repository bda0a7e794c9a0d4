import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Notice {
  readonly id: number;
  readonly text: string;
}

interface Toast extends Notice {
  readonly tone: 'done' | 'problem';
}

const TOAST_MS = 2500;
const READING_MS_PER_LETTER = 45;

let lastId = 0;
const announcement = signal<Notice>();
const shownToast = signal<Toast>();

/** Says something to screen readers only. */
export function announce(text: string): void {
  announcement.value = { id: ++lastId, text };
}

/** Shows a short message for a while, in place of the last, and announces it. */
export function toast(text: string, tone: Toast['tone'] = 'done'): void {
  const shown = { id: ++lastId, text, tone };
  shownToast.value = shown;
  announce(text);
  setTimeout(
    () => {
      if (shownToast.value === shown) shownToast.value = undefined;
    },
    TOAST_MS + text.length * READING_MS_PER_LETTER,
  );
}

/** For news that nobody asked for, which mustn't take the place of an answer. */
export function toastIfQuiet(text: string): void {
  if (!shownToast.peek()) toast(text);
}

/** A modal dialog silences everything outside it, so each has one of these too. It says only what comes after it. */
export function Announcer({ id }: { readonly id?: string }): JSX.Element {
  const [lastBefore] = useState(announcement.peek());
  const said = announcement.value === lastBefore ? undefined : announcement.value;
  // A new element each time, so that the same words twice running are read twice.
  return (
    <div id={id} class="visually-hidden" aria-live="polite">
      {said && <p key={said.id}>{said.text}</p>}
    </div>
  );
}

export function Toasts(): JSX.Element | null {
  const shown = shownToast.value;
  return shown ? <ToastView key={shown.id} {...shown} /> : null;
}

function ToastView({ text, tone }: Toast): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  // As a popover it shows above an open dialog too.
  useLayoutEffect(() => layer.current?.showPopover(), []);
  return (
    <div ref={layer} class="stack toasts" popover="manual" aria-hidden="true">
      <p class={`toast toast-${tone}`}>
        <Icon name={tone === 'done' ? 'check' : 'warning'} />
        {text}
      </p>
    </div>
  );
}
