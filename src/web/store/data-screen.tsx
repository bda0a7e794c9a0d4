import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { StoreError } from '../../app/store.ts';
import { today } from '../../core/today.ts';
import { attempt } from '../attempt.ts';
import { player } from '../shell/player.ts';
import { PlayerDialog } from '../shell/player-dialog.tsx';
import { useTitle } from '../shell/router.ts';
import { keepingWords } from '../shell/words.ts';
import { Button } from '../ui/button.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { downloadText } from '../ui/files.ts';
import { toast } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { dataWords, describeProblem } from '../words.ts';
import { type BackupProblem, MOST_BACKUP_BYTES, parseBackup, readBackup, writeBackup } from './browser/backup.ts';
import { mergeBackup } from './browser/merge.ts';
import type { Transact } from './browser/tables.ts';
import { HAS_SERVER } from './host.ts';
import { keeping } from './open.ts';
import { isPersistent, lastBackup, noteBackup, shouldBackUp } from './safekeeping.ts';
import { isStorageRefused } from './status.ts';
import { tellOtherTabs } from './version.ts';
import './data-screen.css';

/** Where the player's data is; and, if that is in the browser, its way out and back in. */
export function DataScreen(): JSX.Element {
  const words = dataWords.value;
  useTitle(words.title);
  return (
    <div class="page data-screen">
      <div class="panel stack">
        <h1>{words.title}</h1>
        {HAS_SERVER ? <p>{words.inDataFolder}</p> : <Backups />}
      </div>
    </div>
  );
}

async function settledTables(): Promise<Transact> {
  // Any question waits for the writes that are still on their way.
  await keeping.store.getSettings();
  return (await import('./browser/open.ts')).browserTables;
}

async function download(): Promise<void> {
  const text = writeBackup(await readBackup(await settledTables()));
  downloadText(`rock-paper-zombies-${today()}.json`, text, 'application/json');
  noteBackup();
}

async function restore(file: File): Promise<BackupProblem | StoreError | undefined> {
  if (file.size > MOST_BACKUP_BYTES) return { code: 'too-big' };
  const backup = parseBackup(new Uint8Array(await file.arrayBuffer()));
  if (!backup.ok) return backup.error;
  try {
    await mergeBackup(await settledTables(), backup.value);
  } catch (error) {
    if (error instanceof StoreError) return error;
    throw error;
  }
  tellOtherTabs();
  toast(dataWords.value.restored);
  return undefined;
}

function explain(problem: BackupProblem | StoreError): string {
  if (problem instanceof StoreError) return describeProblem(problem.problem);
  const words = dataWords.value;
  return problem.code === 'damaged-backup' ? words.damaged(problem.field) : words.problems[problem.code];
}

function Backups(): JSX.Element {
  const [outcome, setOutcome] = useState<{ readonly problem: BackupProblem | StoreError | undefined }>();
  const [isAsking, setAsking] = useState(false);
  const held = useLoaded(async () => readBackup(await settledTables()), [outcome]);
  const words = dataWords.value;
  const problem = outcome?.problem;
  const bringBack = async (file: File): Promise<void> => {
    const refusal = await restore(file);
    setOutcome({ problem: refusal });
    // The guest who brings a backup is most likely one of its players.
    setAsking(!refusal && player.value === null);
  };
  return (
    <>
      {isStorageRefused.value ? (
        <p>{words.refused}</p>
      ) : (
        <>
          <p>{words.inBrowser}</p>
          <p>{isPersistent.value ? words.persistent : words.erasable}</p>
        </>
      )}
      <dl class="data-counts">
        {(['players', 'results', 'saves', 'levels', 'bots'] as const).map((table) => (
          <div key={table}>
            <dt>{words.counts[table]}</dt>
            <dd>{held?.[table].length ?? '…'}</dd>
          </div>
        ))}
      </dl>
      <p>
        {lastBackup.value ? words.lastBackup(new Date(lastBackup.value)) : words.noBackup}{' '}
        {shouldBackUp() && <strong>{keepingWords.value.backUp}</strong>}
      </p>
      <div class="row">
        <Button tone="primary" icon="download" onClick={() => void attempt(download)}>
          {words.download}
        </Button>
        <FileButton accept=".json,application/json" invitation={words.dropHere} onFile={bringBack}>
          {words.restore}
        </FileButton>
      </div>
      {problem && (
        <ProblemNote>
          {explain(problem)} {words.nothingChanged}
        </ProblemNote>
      )}
      <p class="soft">{words.howItMerges}</p>
      {isAsking && !!held?.players.length && <PlayerDialog onClose={() => setAsking(false)} />}
    </>
  );
}
