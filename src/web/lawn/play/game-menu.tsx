import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPassing } from '../../../app/levels.ts';
import { KeepLevel } from '../../builder/keep-level.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { attemptWords, lawnWords } from '../../words.ts';
import { LEVELS, SAVES } from '../addresses.ts';
import { showGame } from '../open-game.ts';
import { ShareDialog } from '../share.tsx';
import { tipOf, titleOf } from '../titles.ts';
import type { Controller } from './controller.ts';
import { SaveDialog } from './save-dialog.tsx';

interface MenuProps {
  readonly game: Controller;
  readonly wayBack: string | undefined;
  readonly onAlmanac: () => void;
  readonly onClose: () => void;
}

export function GameMenu({ game, wayBack, onAlmanac, onClose }: MenuProps): JSX.Element {
  const [chosen, choose] = useState<'save' | 'share'>();
  const { session } = game;
  if (chosen === 'save') return <SaveDialog session={session} onClose={onClose} />;
  if (chosen === 'share') return <ShareDialog game={session.game} what="level" onClose={onClose} />;

  const words = lawnWords.value;
  const { author } = session.level;
  const tip = tipOf(session);
  const restart = (): void => {
    onClose();
    game.restart();
  };
  return (
    <Dialog title={titleOf(session)} onClose={onClose}>
      {tip && <p class="any-text">{tip}</p>}
      <div class="button-grid">
        <Button icon="restart" onClick={restart}>
          {words.restart}
        </Button>
        <Button icon="link" onClick={() => choose('share')}>
          {words.share.level}
        </Button>
        <Button icon="save" onClick={() => choose('save')}>
          {words.saving.save}
        </Button>
        <LinkButton icon="file" href={SAVES}>
          {words.load}
        </LinkButton>
        <LinkButton icon="star" href={LEVELS}>
          {words.levels}
        </LinkButton>
        <Button icon="book" onClick={onAlmanac}>
          {words.panels.almanac}
        </Button>
        {isPassing(session.source) && !wayBack && <KeepLevel session={session} />}
        {session.hinted && (
          <Button icon="plus" class="whole-row" onClick={() => showGame(session.again(), { wayBack })}>
            {attemptWords.value.page.afreshUnhinted}
          </Button>
        )}
        <Button icon="play" tone="primary" class="whole-row" onClick={onClose} autofocus>
          {words.resume}
        </Button>
      </div>
      <p class="soft any-text">
        {[author && words.author(author), words.seed(session.seed)].filter(Boolean).join(' · ')}
      </p>
    </Dialog>
  );
}
