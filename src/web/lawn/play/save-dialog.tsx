import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LawnSession } from '../../../app/lawn-session.ts';
import type { AnyProblem } from '../../../app/problems.ts';
import { namedSlot, saveGame, suggestSaveName } from '../../../app/saves.ts';
import { orElse, orProblem } from '../../../app/store.ts';
import { keeping } from '../../store/open.ts';
import { isStorageRefused } from '../../store/status.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { toast } from '../../ui/notices.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { describeProblem, lawnWords } from '../../words.ts';
import { downloadGame } from '../save-file.ts';

async function saveAs(
  name: string,
  { game, player }: LawnSession,
  overwrite: boolean,
): Promise<AnyProblem | undefined> {
  const slot = namedSlot(keeping.store, player, name);
  if (!slot.ok) return slot.error;
  const tried = await orProblem(() => saveGame(slot.value, game, { overwrite }));
  const saved = tried.ok ? tried.value : tried;
  return saved.ok ? undefined : saved.error;
}

export function SaveDialog({
  session,
  onClose,
}: {
  readonly session: LawnSession;
  readonly onClose: () => void;
}): JSX.Element {
  const { game, player } = session;
  const suggestion = useMemo(
    () => orElse(keeping, session.level.name, (store) => suggestSaveName(store, player, game)),
    [],
  );
  const suggested = useLoaded(() => suggestion, []);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<AnyProblem>();
  const name = typed ?? suggested ?? session.level.name;
  const isTaken = problem?.code === 'save-exists';
  const words = lawnWords.value.saving;

  const submit = async (): Promise<void> => {
    // Enter may come before the suggestion has.
    const chosen = typed ?? (await suggestion);
    const refusal = await saveAs(chosen, session, isTaken);
    setProblem(refusal);
    if (refusal) return;
    onClose();
    if (isStorageRefused.value) toast(words.refused, 'problem');
    else toast(words.saved(chosen.trim()));
  };
  const rename = (text: string): void => {
    setTyped(text);
    setProblem(undefined);
  };

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={words.name}
          value={name}
          onInput={rename}
          problem={problem && describeProblem(problem)}
          autofocus
        />
        <p class="soft">{isStorageRefused.value ? words.refused : words.automatic}</p>
        <div class="row row-end">
          <Button icon="download" onClick={() => downloadGame(name, game)}>
            {words.download}
          </Button>
          <Button type="submit" icon="save" tone={isTaken ? 'danger' : 'primary'}>
            {isTaken ? words.replace : words.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
