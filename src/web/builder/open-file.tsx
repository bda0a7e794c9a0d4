import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import type { LevelProblem } from '../../lawn/level/mistakes.ts';
import { attempt } from '../attempt.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { readUpTo } from '../ui/files.ts';
import { describeProblem } from '../words.ts';
import { inWorker } from '../worker/in-worker.ts';
import { builderWords } from '../workshop-words.ts';
import { openLevel } from './editor.ts';

const refused = signal<LevelProblem>();

function open(file: File): void {
  attempt(async () => {
    const bytes = await readUpTo(file, LEVEL_LIMITS.bytes);
    const level = await inWorker((tasks) => tasks.parseLevel(bytes, file.name));
    refused.value = level.ok ? undefined : level.error;
    if (level.ok) openLevel(level.value);
  });
}

function dismiss(): void {
  refused.value = undefined;
}

/** Opens a level file in the builder: one that is picked with this button, or dropped anywhere on its screen. */
export function OpenFile(): JSX.Element {
  const words = builderWords.value;
  return (
    <>
      <FileButton accept=".xml,text/xml,application/xml" invitation={words.dropHere} onFile={open}>
        {words.open}
      </FileButton>
      {refused.value && (
        <Dialog title={words.notOpened} wide onClose={dismiss}>
          <ProblemNote>{describeProblem(refused.value)}</ProblemNote>
          <p class="soft">{words.draftUntouched}</p>
        </Dialog>
      )}
    </>
  );
}
