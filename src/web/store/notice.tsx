import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepingWords, shellWords } from '../shell/words.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast, toastIfQuiet } from '../ui/notices.tsx';
import { useCause } from './cause.ts';
import { HAS_SERVER } from './host.ts';
import { update, workOffline } from './offline.ts';
import { keepingStatus } from './status.ts';
import './notice.css';

/** Says, on every screen, when the store is away, when nothing is kept, and when a new version is ready. */
export function KeepingNotice(): JSX.Element {
  const [dismissed, setDismissed] = useState<string>();
  const words = keepingWords.value;
  const status = keepingStatus.value;
  const cause = useCause(status.kind === 'not-kept' ? status.problem : undefined);
  useEffect(() => void workOffline(() => toastIfQuiet(keepingWords.value.worksOffline)), []);
  useEffect(() => {
    if (status.kind !== 'away') return undefined;
    return () => {
      setDismissed(undefined);
      if (HAS_SERVER) toast(keepingWords.value.serverBack);
    };
  }, [status.kind]);

  const kind = status.kind === 'kept' && update.value ? 'update' : status.kind;
  const serverAway = status.kind === 'away' && status.hasWaiting ? words.movesWaiting : words.serverAway;
  const text = {
    kept: '',
    update: words.updateReady,
    away: HAS_SERVER ? serverAway : words.storageAway,
    'not-kept': `${HAS_SERVER ? words.notKept : words.browserRefuses} ${cause}`,
  }[kind];
  return (
    <div role="status">
      {text && dismissed !== kind && (
        <div class={`keeping keeping-${kind}`}>
          <Icon name={kind === 'update' ? 'star' : 'warning'} />
          <p class="grow">{text}</p>
          {kind === 'update' && <Button onClick={update.value}>{words.update}</Button>}
          {kind === 'away' && !HAS_SERVER && (
            <Button onClick={update.value ?? (() => location.reload())}>{words.reload}</Button>
          )}
          <IconButton icon="close" label={shellWords.value.close} onClick={() => setDismissed(kind)} />
        </div>
      )}
    </div>
  );
}
