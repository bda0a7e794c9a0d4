import { useListener } from './use-listener.ts';

/** Clicks on one control that follow each other within this time are one double click. */
const DOUBLE_CLICK_MS = 300;

let lastClick: { readonly target: EventTarget | null; readonly at: number } | undefined;

/** Makes a click handler treat a double click as one click. Keys and any later click count as usual. */
export function oncePerDoubleClick<E extends MouseEvent>(handler: (event: E) => void): (event: E) => void {
  return (event) => {
    const isEcho =
      event.detail === 2 &&
      event.currentTarget === lastClick?.target &&
      event.timeStamp - lastClick.at < DOUBLE_CLICK_MS;
    lastClick = { target: event.currentTarget, at: event.timeStamp };
    if (!isEcho) handler(event);
  };
}

/** How far right and down each key leads on the screen. */
export const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** By key in lower case, with `ctrl+` (or Command) and then `shift+` before it: `s`, `escape`, `ctrl+shift+z`. */
type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** The keys that mean nothing to a text field. */
const EVEN_WHILE_TYPING = ['ctrl+s'];

/** A screen's keys. They rest while a dialog is open or the player is typing. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useListener('keydown', (event) => {
    const isTyping = document.activeElement?.matches('textarea, select, input:not([type=radio], [type=range])');
    if (event.altKey || event.repeat || document.querySelector('dialog[open]')) return;
    const modifiers = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? 'shift+' : ''}` : '';
    const key = modifiers + event.key.toLowerCase();
    const action = shortcuts[key];
    if (!action || (isTyping && !EVEN_WHILE_TYPING.includes(key))) return;
    event.preventDefault();
    action();
  });
}
