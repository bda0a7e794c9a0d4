import type { JSX } from 'preact';
import { withWords } from '../shell/words.ts';
import { IS_CLUB } from '../store/host.ts';
import { useLoaded } from '../ui/use-loaded.ts';

type Companion = typeof import('./companion.ts');

/** Another screen's place for something of the club's. Where no club serves the page it is empty, and fetches nothing. */
export function ClubSlot({
  children,
}: {
  readonly children: (club: Companion) => JSX.Element;
}): JSX.Element | undefined {
  const companion = useLoaded(
    async () => (IS_CLUB ? withWords(import('./companion.ts')).catch(() => undefined) : undefined),
    [],
  );
  return companion && children(companion);
}
