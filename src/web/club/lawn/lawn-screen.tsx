import type { JSX } from 'preact';
import { boardChoice, placeReplay } from '../../../app/club/levels.ts';
import { Starting } from '../../lawn/start-screens.tsx';
import { Watching } from '../../lawn/watch-screen.tsx';
import type { Route } from '../../shell/router.ts';
import { LinkButton } from '../../ui/button.tsx';
import { boardAddress } from '../addresses.ts';
import { useAnswer } from '../asking.ts';
import { NoAnswer } from '../trouble.tsx';
import { clubWords } from '../words.ts';

/** `club/play/BOARD` starts a board's level, and `club/watch/BOARD/MEMBER` shows a ranked game of it. */
export function LawnScreen({ path: [place, board = '', member = ''] }: Route): JSX.Element {
  return place === 'play' ? <Playing board={board} /> : <Replaying board={board} member={member} />;
}

function Playing({ board }: { readonly board: string }): JSX.Element {
  const { value, problem } = useAnswer((club) => boardChoice(club, board), []);
  return problem ? <NoAnswer problem={problem} /> : <Starting choice={value} purpose="record" wayBack={undefined} />;
}

function Replaying({ board, member }: { readonly board: string; readonly member: string }): JSX.Element {
  const { value, problem } = useAnswer((club) => placeReplay(club, board, member), []);
  if (!value) return <NoAnswer problem={problem} />;
  return (
    <Watching replay={value} wayBack={undefined}>
      <LinkButton icon="trophy" href={boardAddress(board)}>
        <span class="roomy-only">{clubWords.value.levels.board}</span>
      </LinkButton>
    </Watching>
  );
}
