import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ClubLevel } from '../../../app/club/boards.ts';
import { Button } from '../../ui/button.tsx';
import { useAction } from '../asking.ts';
import { toastProblem } from '../trouble.tsx';
import { clubWords } from '../words.ts';

export function LikeButton({
  level,
  class: extra,
}: {
  readonly level: ClubLevel;
  readonly class?: string;
}): JSX.Element {
  const [shown, show] = useState(level);
  const { run } = useAction(toastProblem);
  useLayoutEffect(() => show(level), [level]);
  const words = clubWords.value;
  const toggle = async (): Promise<void> => {
    const changed = await run((club) => club.like({ id: level.id, likes: !shown.youLike }));
    if (changed) show(changed);
  };
  return (
    <Button icon="star" class={extra} aria-pressed={shown.youLike} onClick={toggle}>
      {words.levels.like} · {words.number(shown.likes)}
      <span class="visually-hidden"> {level.name}</span>
    </Button>
  );
}
