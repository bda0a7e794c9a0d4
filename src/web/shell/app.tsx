import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { KeepingNotice } from '../store/notice.tsx';
import { Button } from '../ui/button.tsx';
import { Announcer, Toasts } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { DeadEnd } from './dead-end.tsx';
import { Header } from './header.tsx';
import { type Route, route } from './router.ts';
import { SCREENS } from './screens.ts';
import { shellWords } from './words.ts';
import './shell.css';

export function App(): JSX.Element {
  const current = route.value;
  return (
    <div class="app">
      <KeepingNotice />
      <Header />
      <Main key={current.screen} {...current} />
      <Toasts />
      <Announcer id="announcer" />
    </div>
  );
}

let isFirstScreen = true;

function Main(current: Route): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const [error] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    // As after following a link to another page: the keyboard and the screen reader start from its top.
    if (!isFirstScreen) main.current?.focus({ preventScroll: true });
    isFirstScreen = false;
    scrollTo(0, 0);
  }, []);

  const words = shellWords.value;
  return (
    <main ref={main} tabIndex={-1}>
      {error ? (
        <DeadEnd title={words.broken} cause={error instanceof Error ? error.message : String(error)}>
          <Button icon="restart" onClick={() => location.reload()}>
            {words.tryAgain}
          </Button>
        </DeadEnd>
      ) : (
        <LazyScreen {...current} />
      )}
    </main>
  );
}

function LazyScreen(current: Route): JSX.Element | null {
  const load = SCREENS.get(current.screen);
  const Screen = useLoaded(async () => load?.(), [load]);
  if (!load) return <DeadEnd title={shellWords.value.notFound} />;
  return Screen ? <Screen {...current} /> : null;
}
