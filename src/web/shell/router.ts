// Routes live in the address's fragment, so that back, forward and reload work on any host and under any path.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** `#/lawn/abc?x=1` is the screen `lawn`, with the path `['abc']`. */
export interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function parseRoute(hash: string): Route {
  const [, steps = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [screen = '', ...path] = steps.split('/').map(decodeStep);
  return { screen, path, query: new URLSearchParams(query) };
}

function decodeStep(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    // A link that was cut short can end in half an escape. Its screen says what is wrong with it.
    return step;
  }
}

export const route = signal(parseRoute(location.hash));

addEventListener('hashchange', () => {
  route.value = parseRoute(location.hash);
});

/** Asks the address itself, which changes a moment before `route` hears of it. */
export function isStillAt({ screen, path, query }: Route): boolean {
  const now = parseRoute(location.hash);
  return now.screen === screen && `${now.path}?${now.query}` === `${path}?${query}`;
}

/** The address of a screen: `href('lawn', id)`. The steps may be any text. */
export function href(...steps: readonly string[]): string {
  return `#/${steps.map(encodeURIComponent).join('/')}`;
}

/** Goes to an address from `href`. With `replace`, Back won't return to the present one. */
export function navigate(address: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, '', address);
  else history.pushState(null, '', address);
  route.value = parseRoute(address);
}

const DETOUR = 'detour';
let leaving: Route | undefined;

/** Follows a link to a dialog that has an address of its own, so that Back closes it. */
export function takeDetour(event: MouseEvent, address: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(DETOUR, '', address);
  route.value = parseRoute(address);
}

/** Closes such a dialog and leaves no trace for Back to stumble on. One that was opened by its address leads `to`. */
export function leaveDetour(to: string): void {
  if (history.state !== DETOUR) navigate(to, { replace: true });
  // Going back takes a moment, in which a second Escape would go back again.
  else if (route.peek() !== leaving) history.back();
  leaving = route.peek();
}

const PRODUCT = 'Rock Paper Zombies';

/** Names the screen in the tab and the browser's history. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${PRODUCT}` : PRODUCT;
  }, [title]);
}

/**
 * Keeps the address on a game. Its id changes when it becomes a copy, after another window has gone on with it:
 * once the game is stored, `follow` is called if the screen's address names another.
 */
export function useGameAddress(
  screen: string,
  session: { readonly id: string; kept(): Promise<void> },
  follow: () => void,
  inputs: readonly unknown[],
): void {
  // Not after the paint: by then Back may have led to another game, whose address would be taken for this one's.
  useLayoutEffect(() => {
    const shown = route.peek();
    void session.kept().then(() => {
      const isShown = route.peek() === shown && isStillAt(shown) && shown.screen === screen;
      if (isShown && shown.path[0] !== session.id) follow();
    });
  }, inputs);
}
