import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LevelExists } from '../../app/levels.ts';
import type { Level } from '../../lawn/level/level.ts';
import type { LevelProblem } from '../../lawn/level/mistakes.ts';
import type { Shared } from '../../lawn/share.ts';
import { describeProblem } from '../shell/game-words.ts';
import { href } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { pickFile } from '../ui/files.ts';
import { Icon } from '../ui/icon.tsx';
import { useShortcuts } from '../ui/input.ts';
import { toast } from '../ui/notices.tsx';
import { blankLevel, draft, openLevel } from './editor.ts';
import { attempt, downloadLevel, readLevelFile, saveDraft } from './level-files.ts';
import { withLevel } from './mistakes.ts';
import { ShareLevelDialog } from './share-dialog.tsx';
import { builderWords } from './words.ts';

/** New, open, save, download and share. A file can also be dropped anywhere on the page. */
export function FileBar(): JSX.Element {
  const [refused, setRefused] = useState<LevelProblem>();
  const [clash, setClash] = useState<LevelExists>();
  const [shared, setShared] = useState<Shared>();
  const words = builderWords.value;

  const startAfresh = (): void => {
    openLevel(blankLevel());
    toast(words.started);
  };
  const open = (file: File | undefined): void =>
    attempt(async () => {
      if (!file) return;
      const level = await readLevelFile(file);
      setRefused(level.ok ? undefined : level.error);
      if (!level.ok) return;
      openLevel(level.value);
      toast(builderWords.value.opened(level.value.name));
    });
  const save = (level: Level, overwrite = false): void =>
    attempt(async () => {
      const saved = await saveDraft(level, overwrite);
      if (saved.ok) toast(words.saved(saved.value));
      else if (saved.error.code === 'level-exists') setClash(saved.error);
      else toast(describeProblem(saved.error), 'problem');
    });
  const isDragging = useDrop(open);
  useShortcuts({ 'ctrl+s': () => withLevel(save) });

  return (
    <div class="row file-bar">
      <Button icon="plus" onClick={startAfresh}>
        {words.new}
      </Button>
      <Button icon="upload" onClick={async () => open(await pickFile('.xml,text/xml,application/xml'))}>
        {words.open}
      </Button>
      <Button icon="save" onClick={() => withLevel(save)}>
        {words.save}
      </Button>
      <Button icon="download" onClick={() => withLevel(downloadLevel)}>
        {words.download}
      </Button>
      <Button icon="link" onClick={() => withLevel((level) => setShared({ level, seed: draft.value.seed }))}>
        {words.share}
      </Button>
      <LinkButton icon="book" href={href('my-levels')}>
        {words.myLevels}
      </LinkButton>

      {isDragging && (
        <p class="drop-zone">
          <Icon name="upload" />
          {words.dropHere}
        </p>
      )}
      {refused && (
        <Dialog title={words.notOpened} wide onClose={() => setRefused(undefined)}>
          <ProblemNote>{describeProblem(refused)}</ProblemNote>
          <p class="soft">{words.draftUntouched}</p>
        </Dialog>
      )}
      {clash && (
        <ConfirmDialog
          title={words.replaceTitle}
          action={words.replace}
          onClose={() => setClash(undefined)}
          onConfirm={() => withLevel((level) => save(level, true))}
        >
          {describeProblem(clash)} {words.replaceHelp}
        </ConfirmDialog>
      )}
      {shared && <ShareLevelDialog shared={shared} onClose={() => setShared(undefined)} />}
    </div>
  );
}

/** Whether a file is being dragged over the page. */
function useDrop(onDrop: (file: File | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') onDrop(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
