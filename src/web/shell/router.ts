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

/** The address of a screen: `href('lawn', id)`. The steps may be any text. */
export function href(...steps: readonly string[]): string {
  return `#/${steps.map(encodeURIComponent).join('/')}`;
}

/** Goes to an address from `href`. With `replace`, Back won't return to the present one. */
export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  route.value = parseRoute(address);
}

const PRODUCT = 'Rock Paper Zombies';

/** Names the screen in the tab and the browser's history. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${PRODUCT}` : PRODUCT;
  }, [title]);
}
