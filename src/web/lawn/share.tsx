import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { codeOfGame, type Sharing } from '../../app/share-codes.ts';
import type { GameView } from '../../lawn/game.ts';
import { linkTo } from '../../lawn/share-link.ts';
import { HAS_SERVER } from '../store/host.ts';
import { Copyable } from '../ui/copyable.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { lawnWords } from '../words.ts';

interface ShareProps {
  readonly game: GameView;
  readonly what: Sharing;
  readonly onClose: () => void;
}

export function ShareDialog({ game, what, onClose }: ShareProps): JSX.Element {
  const code = useMemo(() => codeOfGame(game, what), [what]);
  const words = lawnWords.value.share;
  return (
    <Dialog title={words[what]} onClose={onClose}>
      <p>{words.explanation[what]}</p>
      <CodeAndLink code={code} site={location.href} />
    </Dialog>
  );
}

export function CodeAndLink({ code, site }: { readonly code: string; readonly site: string }): JSX.Element {
  const words = lawnWords.value.share;
  return (
    <>
      <Copyable label={words.code} action={words.copyCode} text={code} />
      <Copyable label={words.link} action={words.copyLink} text={linkTo(code, site)} />
      {HAS_SERVER && <p class="soft">{words.localLink}</p>}
    </>
  );
}
