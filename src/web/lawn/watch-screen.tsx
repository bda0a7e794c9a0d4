import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Reel, type Replay } from '../../app/replays.ts';
import type { Tile } from '../../lawn/board.ts';
import { digest } from '../../lawn/digest.ts';
import { type Route, useTitle } from '../shell/router.ts';
import { prefersStillness } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Transport, useRolling } from '../ui/transport.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { challengeWords, lawnWords } from '../words.ts';
import { wayBackOf } from './addresses.ts';
import { Board } from './board/board.tsx';
import { Tiles } from './board/tiles.tsx';
import { describeEnding, describeNews } from './describe.ts';
import { Forecast } from './forecast.tsx';
import { Hud, SunCounter } from './hud.tsx';
import { NoGame } from './no-game.tsx';
import { Note } from './note.tsx';
import { pickUpReplay, startGame } from './open-game.ts';
import { Outlook } from './outlook.ts';
import { Stage } from './scene.ts';
import { titleOf } from './titles.ts';
import './lawn.css';
import './dialogs.css';

const TURN_MS = 1100;

export function WatchScreen(current: Route): JSX.Element | null {
  const [id = ''] = current.path;
  const found = useLoaded(() => pickUpReplay(id), [id]);
  if (found === undefined) return null;
  if (!found?.ok) return <NoGame problem={found?.error} />;
  return <Watching key={found.value} replay={found.value} wayBack={wayBackOf(current)} />;
}

interface WatchingProps {
  readonly replay: Replay;
  readonly wayBack: string | undefined;
  /** A friend's game shows none of its moves until it is asked to. */
  readonly isSealed?: boolean;
  /** More buttons, beside the title. */
  readonly children?: ComponentChildren;
}

export function Watching({ replay, wayBack, isSealed = false, children }: WatchingProps): JSX.Element {
  const reel = useMemo(() => new Reel(replay), []);
  const stage = useMemo(() => new Stage(reel.state), []);
  const isRolling = useRolling(isSealed);
  const [isAsking, setAsking] = useState(isSealed);
  const [aim, setAim] = useState<Tile>();
  const scene = stage.scene.value;
  const { state, lawn } = scene;
  const outlook = useMemo(() => {
    const next = isSealed && reel.position === 0 ? undefined : reel.moves[reel.position];
    return next && Outlook.of(state, next);
  }, [state]);

  const goTo = (turn: number): void => {
    const events = reel.goTo(turn);
    if (events) stage.show(reel.state, events);
  };

  const words = lawnWords.value;
  const { choice, level, credit } = replay;
  const purpose = replay.purpose === 'play-test' ? replay.purpose : 'record';
  const title = words.replay.title(titleOf({ source: choice.source, level }));
  const playedBy = credit && challengeWords.value.playedBy(credit);
  const play = (): void => startGame(choice, { wayBack, purpose });
  const watch = (): void => {
    setAsking(false);
    if (prefersStillness.value) goTo(1);
    else isRolling.value = true;
  };
  useTitle(title);
  return (
    <div class="lawn watching">
      <Hud title={title} state={state} wayBack={wayBack}>
        <Button tone="primary" icon="play" onClick={play}>
          <span class="roomy-only">{words.replay.playIt}</span>
        </Button>
        {children}
      </Hud>
      <SunCounter lawn={lawn} />
      <Transport
        position={reel.position}
        length={reel.moves.length}
        stepMs={TURN_MS}
        words={words.replay}
        isRolling={isRolling}
        onSeek={goTo}
      />
      <Board scene={scene} outlook={outlook}>
        <Tiles lawn={lawn} aim={aim} onAim={setAim} />
      </Board>
      <div class="commentary">
        <div class="advice">
          <Note
            label={words.turn(state.turn)}
            scene={scene.id}
            isLive={!isRolling.value || reel.position === reel.moves.length}
          >
            <strong>{words.turn(state.turn)}.</strong> {describeNews(digest(scene.events))} {describeEnding(state)}{' '}
            {(reel.position === 0 || reel.position === reel.moves.length) && playedBy}
          </Note>
        </div>
        <Forecast scene={scene} outlook={outlook} aim={aim} />
      </div>
      {isAsking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          {playedBy && <p class="any-text">{playedBy}</p>}
          <p>{challengeWords.value.unspoilt}</p>
          <div class="button-grid">
            <Button tone="primary" icon="play" autofocus onClick={play}>
              {challengeWords.value.tryFirst}
            </Button>
            <Button icon="eye" onClick={watch}>
              {challengeWords.value.watch}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
