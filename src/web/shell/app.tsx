import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { StoreError } from '../../app/store.ts';
import { KeepingNotice } from '../store/notice.tsx';
import { Confirmation, dropQuestion } from '../ui/dialog.tsx';
import { Announcer, Toasts } from '../ui/notices.tsx';
import { DeadEnd } from './dead-end.tsx';
import { Failed } from './failed.tsx';
import { Header } from './header.tsx';
import { LazyScreen } from './parts.tsx';
import { type Route, route } from './router.ts';
import { SCREENS } from './screens.ts';
import { shellWords } from './words.ts';
import './shell.css';

export function App(): JSX.Element {
  const current = route.value;
  useLayoutEffect(dropQuestion, [current]);
  return (
    <div class="app">
      <KeepingNotice />
      <Header />
      <Main key={current.screen} {...current} />
      <Confirmation />
      <Toasts />
      <Announcer id="announcer" />
    </div>
  );
}

let isFirstScreen = true;

function Main(current: Route): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const [error, retry] = useErrorBoundary((cause) => {
    if (!(cause instanceof StoreError)) console.error(cause);
  });
  useLayoutEffect(() => {
    // As after following a link to another page: the keyboard and the screen reader start from its top.
    if (!isFirstScreen) main.current?.focus({ preventScroll: true });
    isFirstScreen = false;
    scrollTo(0, 0);
  }, []);

  const load = SCREENS.get(current.screen);
  const screen = load ? <LazyScreen load={load} at={current} /> : <DeadEnd title={shellWords.value.notFound} />;
  return (
    <main ref={main} tabIndex={-1}>
      {error ? <Failed error={error} retry={retry} /> : screen}
    </main>
  );
}
