// The club's part of a result. Each piece takes a row of the dialog's grid of buttons.
import type { JSX } from 'preact';
import { isPlayedBy } from '../../../app/club/finished-games.ts';
import { boardOf, submissionOf } from '../../../app/club/sending.ts';
import type { LawnSession } from '../../../app/lawn-session.ts';
import type { Player } from '../../../core/schemas.ts';
import { navigate } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { toast } from '../../ui/notices.tsx';
import { nameOf } from '../../words.ts';
import { boardAddress } from '../addresses.ts';
import { useAction, useAnswer } from '../asking.ts';
import { member } from '../membership.ts';
import { clubTerms, clubWords, describeClubProblem } from '../words.ts';
import { LikeButton } from './like-button.tsx';
import { delivered, waiting } from './sending.ts';

export function AfterLawnGame({ session }: { readonly session: LawnSession }): JSX.Element | null {
  const { source, purpose, verdict, player } = session;
  const board = purpose === 'record' && boardOf(source);
  const isOwnLevel = purpose === 'play-test' || source.kind === 'own' || source.kind === 'file';
  if (!board) return isOwnLevel && verdict.won && member.value ? <Publishing session={session} /> : null;
  return (
    <>
      <Placing board={board} player={player} hinted={verdict.hinted} />
      {source.kind === 'club' && member.value && <LikingLevel id={source.id} />}
    </>
  );
}

interface PlacingProps {
  readonly board: string;
  readonly player: Player;
  readonly hinted: boolean;
}

/** The way to a game's board, with the member's place on it, and why this game may be missing there. */
export function Placing({ board, player, hinted }: PlacingProps): JSX.Element {
  const sender = member.value;
  const words = clubWords.value.lawn;
  const isAnothers = sender && !isPlayedBy(sender, player);
  const unsent = waiting.value > 0 ? words.waiting(waiting.value) : hinted && clubTerms.value.board.hinted;
  const note = isAnothers ? words.anothersGames(nameOf(player), sender.name) : sender && unsent;
  return (
    <>
      <LinkButton icon="trophy" class="whole-row" href={boardAddress(board)}>
        {sender ? <OwnPlace board={board} /> : words.joinToCompare}
      </LinkButton>
      {note && <p class="whole-row soft any-text">{note}</p>}
    </>
  );
}

function OwnPlace({ board }: { readonly board: string }): JSX.Element {
  const found = useAnswer((club) => club.board({ board }), [board, delivered.value]).value;
  const words = clubWords.value.lawn;
  return <>{found?.you ? words.yourPlace(found.you.rank, found.total) : words.board}</>;
}

/** Its place is kept until the club has answered, so that no button moves. */
function LikingLevel({ id }: { readonly id: string }): JSX.Element {
  const level = useAnswer((club) => club.level({ id }), [id]).value;
  if (level) return <LikeButton level={level} class="whole-row" />;
  return (
    <Button icon="star" class="whole-row" disabled>
      {clubWords.value.levels.like}
    </Button>
  );
}

function Publishing({ session }: { readonly session: LawnSession }): JSX.Element {
  const { run, isBusy, problem } = useAction();
  const words = clubWords.value.levels;
  const publish = async (): Promise<void> => {
    const level = await run((club) => club.publish(submissionOf(session.game)));
    if (!level) return;
    toast(words.published(level.name));
    navigate(boardAddress(`club:${level.id}`));
  };
  if (session.hinted) return <p class="whole-row soft">{words.needsOwnWin}</p>;
  return (
    <div class="stack whole-row">
      <Button icon="upload" aria-disabled={isBusy} onClick={publish}>
        {words.publish}
      </Button>
      {problem && <ProblemNote>{describeClubProblem(problem)}</ProblemNote>}
    </div>
  );
}
