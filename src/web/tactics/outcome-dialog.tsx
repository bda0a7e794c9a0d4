import type { JSX } from 'preact';
import { resultText, rowsOf } from '../../app/tactics/result.ts';
import type { TacticSession } from '../../app/tactics/session.ts';
import type { Course } from '../../app/tactics/training.ts';
import { outcomeText, ratingText, tacticTitle } from '../../i18n/tactics.ts';
import { ClubSlot } from '../club/slot.tsx';
import { Celebration } from '../lawn/play/pictures.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { copyText } from '../ui/files.ts';
import { tacticWords, titleWords } from '../words.ts';
import { dayAddress, TRAINING, tacticAddress } from './addresses.ts';
import type { TacticController } from './controller.ts';
import { Marks } from './marks.tsx';

interface OutcomeProps {
  readonly game: TacticController;
  readonly course: Course;
  readonly onCalendar: () => void;
  readonly onClose: () => void;
}

/** The idea of a tactic that was solved or given up, and where to go from it. */
export function OutcomeDialog({ game, course, onCalendar, onClose }: OutcomeProps): JSX.Element {
  const { session } = game;
  const { date, outcome, level, puzzle } = session;
  const words = tacticWords.value;
  const [verdict, ...ideas] = outcomeText(tacticWords.value, session);
  const replay = (): void => {
    onClose();
    game.restart();
  };
  return (
    <Dialog
      title={outcome === 'solved' ? words.solved : tacticTitle(titleWords.value, session)}
      class="result tactic-outcome"
      onClose={onClose}
    >
      <div class="stack">
        {outcome === 'solved' && !date && <Celebration plants={level.plants} stars={undefined} />}
        <p class="result-sentence">{verdict}</p>
        {date && (
          <ol class="plain-list row goals">
            {rowsOf(session).map((row, attempt) => (
              <li key={attempt}>
                <Marks row={row} />
              </li>
            ))}
          </ol>
        )}
        {ideas.map((idea) => (
          <p key={idea}>{idea}</p>
        ))}
        <ul class="plain-list row goals">
          <li class="chip">{ratingText(tacticWords.value, session)}</li>
          <li class="chip">{words.difficulty(puzzle.tactic.rating)}</li>
        </ul>
      </div>
      <div class="button-grid">
        {date && <Sharing session={session} date={date} />}
        {date && (
          <ClubSlot>
            {(club) => <club.Placing board={puzzle.name} player={session.player} hinted={session.hinted} />}
          </ClubSlot>
        )}
        <LinkButton
          tone={date ? 'sun' : 'primary'}
          icon="play"
          class="whole-row"
          large={!date}
          autofocus={!date}
          href={tacticAddress(course)}
        >
          {date ? words.train : words.next}
        </LinkButton>
        <Button icon="restart" onClick={replay}>
          {words.replay}
        </Button>
        {date ? (
          <Button icon="calendar" onClick={onCalendar}>
            {words.calendar}
          </Button>
        ) : (
          <LinkButton icon="trophy" href={TRAINING}>
            {words.progress}
          </LinkButton>
        )}
      </div>
    </Dialog>
  );
}

function Sharing({ session, date }: { readonly session: TacticSession; readonly date: string }): JSX.Element {
  const words = tacticWords.value;
  const { days } = session;
  const text = resultText(session, new URL(dayAddress(date), location.href).href).join('\n');
  return (
    <>
      <p class="whole-row tactic-streak">
        <strong>{words.streak(days.streak)}</strong> {date === days.today && words.comeBack}
      </p>
      <Button tone="primary" icon="copy" class="whole-row" large autofocus onClick={() => void copyText(text)}>
        {words.copyResult}
      </Button>
    </>
  );
}
