import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveEditedLevel } from '../../app/own-levels.ts';
import { ok } from '../../core/result.ts';
import { queue } from '../../core/waiting.ts';
import type { Level } from '../../lawn/level/level.ts';
import type { Shared } from '../../lawn/share.ts';
import { attempt } from '../attempt.ts';
import { href } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { askFirst, Dialog } from '../ui/dialog.tsx';
import { oncePerDoubleClick, useShortcuts } from '../ui/input.ts';
import { describeProblem } from '../words.ts';
import { builderWords } from '../workshop-words.ts';
import { unsavedDrafts } from './draft-storage.ts';
import { draft, edit, noteSaved, startAfresh, work } from './editor.ts';
import { downloadLevel, reportKept } from './level-files.ts';
import { withLevel } from './mistakes.ts';
import { OpenFile } from './open-file.tsx';
import { ShareLevelDialog } from './share-dialog.tsx';
import { DraftList } from './unsaved-drafts.tsx';

/** New, open, save, download and share. */
export function FileBar(): JSX.Element {
  const [shared, setShared] = useState<Shared>();
  const words = builderWords.value;
  return (
    <div class="row file-bar">
      <Button icon="plus" onClick={oncePerDoubleClick(startAfresh)}>
        {words.new}
      </Button>
      <OpenFile />
      <Save />
      <Button icon="download" onClick={oncePerDoubleClick(() => withLevel(downloadLevel))}>
        {words.download}
      </Button>
      <Button icon="link" onClick={() => withLevel((level) => setShared({ level, seed: draft.value.seed }))}>
        {words.share}
      </Button>
      <LinkButton icon="book" href={href('my-levels')}>
        {words.myLevels}
      </LinkButton>
      <OtherDrafts />
      {shared && (
        <ShareLevelDialog
          shared={shared}
          onSeed={(seed) => edit((old) => ({ ...old, seed }))}
          onClose={() => setShared(undefined)}
        />
      )}
    </div>
  );
}

/** A save that set out before the last one had ended would take that one's level for someone else's. */
const inTurn = queue();

function Save(): JSX.Element {
  const words = builderWords.value;
  const save = (level: Level, overwrite = false): void => {
    const saving = work.value;
    const write = async (): Promise<void> => {
      const saved = await saveEditedLevel(keeping.store, level, { basedOn: saving.sheet.basedOn, overwrite });
      if (!saved.ok && saved.error.code === 'level-exists') {
        const text = `${describeProblem(saved.error)} ${words.replaceHelp}`;
        return askFirst({ title: words.replaceTitle, text, action: words.replace }, () => save(level, true));
      }
      if (!saved.ok) return reportKept(saved);
      noteSaved(saving, saved.value.fingerprint);
      reportKept(ok(saved.value.name));
    };
    attempt(() => inTurn(write));
  };
  useShortcuts({ 'ctrl+s': () => withLevel(save) });
  return (
    <Button icon="save" aria-keyshortcuts="Control+S" onClick={() => withLevel(save)}>
      {words.save}
    </Button>
  );
}

function OtherDrafts(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const words = builderWords.value;
  const others = unsavedDrafts.value.filter(({ sheet }) => sheet.id !== work.value.sheet.id);
  const close = (): void => setOpen(false);
  if (others.length === 0 && !isOpen) return null;
  return (
    <>
      <Button icon="clock" class="other-drafts" onClick={() => setOpen(true)}>
        {words.otherDrafts(others.length)}
      </Button>
      {isOpen && (
        <Dialog title={words.unsavedDrafts} onClose={close}>
          <p class="soft">{words.draftsHelp}</p>
          <DraftList drafts={others} onOpen={close} />
        </Dialog>
      )}
    </>
  );
}
