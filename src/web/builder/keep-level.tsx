// Shown beside a game, so it loads the builder itself only when asked to.

import type { JSX } from 'preact';
import type { LawnSession } from '../../app/lawn-session.ts';
import { asReceived, keepReceived } from '../../app/own-levels.ts';
import { attempt } from '../attempt.ts';
import { withWords } from '../shell/words.ts';
import { keeping } from '../store/open.ts';
import { Button } from '../ui/button.tsx';
import { sharingWords } from '../words.ts';
import { reportKept } from './level-files.ts';

/** For a level that came from elsewhere: it can be put in "My levels", or opened in the builder. */
export function KeepLevel({ session }: { readonly session: LawnSession }): JSX.Element {
  const words = sharingWords.value;
  const keep = async (): Promise<void> => reportKept(await keepReceived(keeping.store, asReceived(session.choice)));
  const edit = async (): Promise<void> => {
    const { level, seed } = session.choice;
    (await withWords(import('./editor.ts'))).openLevel(level, { seed });
  };
  return (
    <>
      <Button icon="download" onClick={() => attempt(keep)}>
        {words.keep}
      </Button>
      <Button icon="edit" onClick={() => attempt(edit)}>
        {words.edit}
      </Button>
    </>
  );
}
