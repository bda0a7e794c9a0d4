import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TacticSession } from '../../app/tactics/session.ts';
import type { Course } from '../../app/tactics/training.ts';
import { tacticTitle } from '../../i18n/tactics.ts';
import { SKIP } from '../../lawn/moves.ts';
import { Almanac } from '../lawn/almanac.tsx';
import { Hud } from '../lawn/hud.tsx';
import { type Action, actionKeys } from '../lawn/play/action-buttons.tsx';
import { AdviceNote } from '../lawn/play/advice.tsx';
import { Playfield } from '../lawn/play/playfield.tsx';
import { trayKeys } from '../lawn/play/tray.tsx';
import { useEnding } from '../lawn/play/use-ending.ts';
import { useTitle } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { askFirst, Dialog } from '../ui/dialog.tsx';
import { useShortcuts } from '../ui/input.ts';
import { lawnWords, tacticWords, titleWords } from '../words.ts';
import { TRAINING } from './addresses.ts';
import { useTacticAdvice } from './advice.tsx';
import { Calendar } from './calendar.tsx';
import { TacticController } from './controller.ts';
import { OutcomeDialog } from './outcome-dialog.tsx';
import '../lawn/lawn.css';
import '../lawn/dialogs.css';
import './tactics.css';

type Panel = 'almanac' | 'calendar' | 'outcome';

interface SolvingProps {
  readonly session: TacticSession;
  readonly course: Course;
}

/** One visit to a tactic. A day that is already decided opens on its result. */
export function Solving({ session, course }: SolvingProps): JSX.Element {
  const game = useMemo(() => new TacticController(session), [session]);
  const [panel, setPanel] = useState<Panel | undefined>(session.outcome && 'outcome');
  const scene = game.stage.scene.value;
  const { state } = scene;
  const outlook = game.outlook.value;
  const advice = useTacticAdvice(game, () => setPanel('outcome'));
  const actions = actionsOf(game, () => (session.outcome ? game.giveUp() : askToGiveUp(game)));
  const words = tacticWords.value;
  // As it was on arrival: it would otherwise tell how an attempt ends before that has been shown.
  const rating = useMemo(() => session.rating, [session]);
  const standing = session.isRated ? words.rated(words.rating(rating)) : words.unrated;
  const title = tacticTitle(titleWords.value, session);

  useTitle(title);
  useEnding(game, () => state.status === 'won' && setPanel((open) => open ?? 'outcome'));

  useShortcuts({
    ...trayKeys(game),
    ...actionKeys(actions),
    r: () => game.restart(),
    a: () => setPanel('almanac'),
    'ctrl+z': () => game.undo(),
    escape: () => game.hold(null),
  });

  const close = (): void => setPanel(undefined);
  return (
    <div class={classes('lawn solving', { advised: advice !== undefined, previewing: outlook?.move.kind === 'place' })}>
      <Hud title={title} state={state} standing={standing}>
        <Button icon="book" aria-keyshortcuts="a" onClick={() => setPanel('almanac')}>
          <span class="roomy-only">{lawnWords.value.panels.almanac}</span>
        </Button>
        {session.date ? (
          <Button icon="calendar" onClick={() => setPanel('calendar')}>
            <span class="roomy-only">{words.calendar}</span>
          </Button>
        ) : (
          <LinkButton icon="trophy" href={TRAINING}>
            <span class="roomy-only">{words.progress}</span>
          </LinkButton>
        )}
      </Hud>
      <Playfield game={game} actions={actions} suggested={advice?.tile} pointedOut={advice?.packet}>
        <AdviceNote advice={advice} scene={scene.id} />
      </Playfield>
      {panel === 'almanac' && <Almanac onClose={close} />}
      {panel === 'calendar' && (
        <Dialog title={words.calendar} onClose={close}>
          <Calendar days={session.days} date={session.date} onChoose={close} />
        </Dialog>
      )}

      {panel === 'outcome' && (
        <OutcomeDialog game={game} course={course} onCalendar={() => setPanel('calendar')} onClose={close} />
      )}
    </div>
  );
}

function askToGiveUp(game: TacticController): void {
  const { title, action, day, training } = tacticWords.value.askGiveUp;
  askFirst({ title, action, text: game.session.date ? day : training }, () => game.giveUp());
}

function actionsOf(game: TacticController, giveUp: () => void): Action[] {
  const { session } = game;
  const { actions } = tacticWords.value;
  return [
    {
      id: 'undo',
      ...actions.undo,
      icon: 'undo',
      key: 'u',
      isPossible: () => session.moves.length > 0,
      run: () => game.undo(),
    },
    {
      id: 'hint',
      ...actions.hint,
      icon: 'hint',
      key: 'h',
      isPossible: () => session.state.status !== 'won',
      run: () => game.hint(),
    },
    { id: 'give-up', ...actions.giveUp, icon: 'flag', key: 'g', isPossible: () => true, run: giveUp },
    {
      id: 'skip',
      ...actions.skip,
      icon: 'play',
      key: 's',
      tone: 'primary',
      isPossible: () => session.state.status === 'playing',
      run: () => game.play(SKIP),
    },
  ];
}
