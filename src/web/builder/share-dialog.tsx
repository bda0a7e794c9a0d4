import type { JSX } from 'preact';
import type { Shared } from '../../lawn/share.ts';
import { CodeAndLink } from '../lawn/share.tsx';
import { lawnWords } from '../lawn/words.ts';
import { SITE } from '../store/host.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { offThread } from './off-thread.ts';
import { builderWords } from './words.ts';

/** Chat and mail programs begin to cut a message short at about this length. */
const LONG_CODE = 2_000;

export function ShareLevelDialog({
  shared,
  onClose,
}: {
  readonly shared: Shared;
  readonly onClose: () => void;
}): JSX.Element {
  const code = useLoaded(() => offThread('makeCode', shared), [shared]);
  const words = lawnWords.value.share;
  return (
    <Dialog title={words.level} onClose={onClose}>
      <p>{words.explanation.level}</p>
      {code === undefined ? (
        <progress aria-label={builderWords.value.working} />
      ) : (
        <>
          <CodeAndLink code={code} site={SITE.href} />
          {code.length > LONG_CODE && <p class="soft">{builderWords.value.longCode(code.length)}</p>}
        </>
      )}
    </Dialog>
  );
}
