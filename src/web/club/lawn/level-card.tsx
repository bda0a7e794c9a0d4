import type { JSX } from 'preact';
import type { ClubLevel } from '../../../app/club/boards.ts';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { askFirst } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { toast } from '../../ui/notices.tsx';
import { boardAddress, playAddress } from '../addresses.ts';
import { useAction } from '../asking.ts';
import { person } from '../membership.ts';
import { toastProblem } from '../trouble.tsx';
import { clubWords } from '../words.ts';
import { LikeButton } from './like-button.tsx';

export function LevelFacts({ level }: { readonly level: ClubLevel }): JSX.Element {
  const words = clubWords.value.levels;
  return (
    <p class="soft club-level-facts">
      <span>{words.by(level.author)}</span> <span>{words.triesAndWins(level)}</span>{' '}
      <span>{level.record && words.record(level.record)}</span>
    </p>
  );
}

export function LevelCard({
  level,
  onRemoved,
}: {
  readonly level: ClubLevel;
  readonly onRemoved: () => void;
}): JSX.Element {
  const { run } = useAction(toastProblem);
  const { id, name } = level;
  const words = clubWords.value;
  const mayRemove = person.value?.role === 'owner' || person.value?.id === level.authorId;
  const remove = async (): Promise<void> => {
    if (!(await run((club) => club.removeLevel({ id })))) return;
    toast(words.removed(name));
    onRemoved();
  };
  const warning = { title: words.confirmRemove(name), text: words.levels.removing, action: words.remove };
  const named = <span class="visually-hidden"> {name}</span>;
  return (
    <li class="stack club-level">
      <div class="row">
        <h3 class="grow" dir="auto">
          {name}
        </h3>
        {level.youWon && (
          <span class="chip">
            <Icon name="check" />
            {words.levels.youWon}
          </span>
        )}
        {mayRemove && (
          <IconButton icon="trash" label={`${words.remove}: ${name}`} onClick={() => askFirst(warning, remove)} />
        )}
      </div>
      <LevelFacts level={level} />
      <div class="row club-level-actions">
        <LinkButton tone="primary" icon="play" href={playAddress(`club:${id}`)}>
          {words.lawn.play}
          {named}
        </LinkButton>
        <LinkButton icon="trophy" href={boardAddress(`club:${id}`)}>
          {words.levels.board}
          {named}
        </LinkButton>
        <LikeButton level={level} />
      </div>
    </li>
  );
}
