import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../i18n/format.ts';
import { language } from '../shell/settings.ts';
import { shellWords } from '../shell/words.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast, toastIfQuiet } from '../ui/notices.tsx';
import { HAS_SERVER } from './host.ts';
import { update, workOffline } from './offline.ts';
import { type KeepingStatus, keepingStatus } from './status.ts';
import { keepingWords } from './words.ts';
import './notice.css';

/** Says, on every screen, when the server is away, when nothing is kept, and when a new version is ready. */
export function KeepingNotice(): JSX.Element {
  const [dismissed, setDismissed] = useState<string>();
  const words = keepingWords.value;
  const status = keepingStatus.value;
  const cause = useCause(status);
  useEffect(() => void workOffline(() => toastIfQuiet(keepingWords.value.worksOffline)), []);
  useEffect(() => {
    if (status.kind !== 'away') return undefined;
    return () => {
      setDismissed(undefined);
      toast(keepingWords.value.serverBack);
    };
  }, [status.kind]);

  const kind = status.kind === 'kept' && update.value ? 'update' : status.kind;
  const text = {
    kept: '',
    update: words.updateReady,
    away: status.kind === 'away' && status.hasWaiting ? words.movesWaiting : words.serverAway,
    'not-kept': `${HAS_SERVER ? words.notKept : words.browserRefuses} ${cause}`,
  }[kind];
  return (
    <div role="status">
      {text && dismissed !== kind && (
        <div class={`keeping keeping-${kind}`}>
          <Icon name={kind === 'update' ? 'star' : 'warning'} />
          <p class="grow">{text}</p>
          {kind === 'update' && <Button onClick={update.value}>{words.update}</Button>}
          <IconButton icon="close" label={shellWords.value.close} onClick={() => setDismissed(kind)} />
        </div>
      )}
    </div>
  );
}

/** Why nothing is kept. The words for problems are not part of the first screen, and are fetched when needed. */
function useCause(status: KeepingStatus): string {
  const [cause, setCause] = useState('');
  const problem = status.kind === 'not-kept' ? status.problem : undefined;
  useEffect(() => {
    if (!problem) return;
    import('../../i18n/games.ts').then(
      ({ GAME_WORDS }) => setCause(say(GAME_WORDS[language.value].problems, problem)),
      () => setCause(''),
    );
  }, [problem, language.value]);
  return cause;
}
