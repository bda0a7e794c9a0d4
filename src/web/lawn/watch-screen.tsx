import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Reel, type Replay } from '../../app/replays.ts';
import type { Tile } from '../../lawn/board.ts';
import { digest } from '../../lawn/digest.ts';
import { type Route, useTitle } from '../shell/router.ts';
import { Button } from '../ui/button.tsx';
import { Transport, useRolling } from '../ui/transport.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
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
import { lawnWords } from './words.ts';
import './lawn.css';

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
}

export function Watching({ replay, wayBack }: WatchingProps): JSX.Element {
  const reel = useMemo(() => new Reel(replay), []);
  const stage = useMemo(() => new Stage(reel.state), []);
  const isRolling = useRolling();
  const [aim, setAim] = useState<Tile>();
  const scene = stage.scene.value;
  const { state, lawn } = scene;
  const outlook = useMemo(() => {
    const next = reel.moves[reel.position];
    return next && Outlook.of(state, next);
  }, [state]);

  const goTo = (turn: number): void => {
    const events = reel.goTo(turn);
    if (events) stage.show(reel.state, events);
  };

  const words = lawnWords.value;
  const { choice, level } = replay;
  const purpose = replay.purpose === 'play-test' ? replay.purpose : 'record';
  const title = words.replay.title(titleOf({ source: choice.source, level }));
  useTitle(title);
  return (
    <div class="lawn watching">
      <Hud title={title} state={state} wayBack={wayBack}>
        <Button tone="primary" icon="play" onClick={() => startGame(choice, { wayBack, purpose })}>
          <span class="roomy-only">{words.replay.playIt}</span>
        </Button>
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
            <strong>{words.turn(state.turn)}.</strong> {describeNews(digest(scene.events))} {describeEnding(state)}
          </Note>
        </div>
        <Forecast scene={scene} outlook={outlook} aim={aim} />
      </div>
    </div>
  );
}
