import type { JSX } from 'preact';
import { waveOf } from '../../app/draft/waves.ts';
import { zombieCount } from '../../lawn/level/level.ts';
import { formatTime } from '../shell/time.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { askFirst } from '../ui/dialog.tsx';
import { builderWords } from '../workshop-words.ts';
import { discardDraft } from './draft-storage.ts';
import { reopenDraft, work } from './editor.ts';
import type { Work } from './kept-drafts.ts';

interface DraftListProps {
  readonly drafts: readonly Work[];
  readonly onOpen?: () => void;
}

/** Work that was left unsaved, to go on with or throw away. */
export function DraftList({ drafts, onOpen }: DraftListProps): JSX.Element {
  const words = builderWords.value;
  const open = (kept: Work): void => {
    onOpen?.();
    reopenDraft(kept);
  };
  const discard = (kept: Work): void =>
    askFirst({ title: words.discardDraft(kept.draft.name), text: words.discardHelp }, () => discardDraft(kept));
  return (
    <ul class="plain-list stack">
      {drafts.map((kept) => {
        const { sheet, draft } = kept;
        const zombies = draft.standing.length + zombieCount({ waves: draft.waves.map(waveOf) });
        return (
          <li key={sheet.id} class="row unsaved-draft">
            <p class="grow">
              <bdi>{draft.name}</bdi>
              <span class="soft">{words.summary(draft.waves.length, zombies)}</span>
              <span class="soft">{formatTime(sheet.keptAt)}</span>
            </p>
            <Button icon="edit" aria-label={words.editDraft(draft.name)} onClick={() => open(kept)}>
              {words.edit}
            </Button>
            {sheet.id !== work.value.sheet.id && (
              <IconButton icon="trash" label={words.discardDraft(draft.name)} onClick={() => discard(kept)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
