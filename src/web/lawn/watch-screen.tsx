import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { choiceOf, type LevelChoice } from '../../app/levels.ts';
import type { Tile } from '../../lawn/board.ts';
import { digest } from '../../lawn/digest.ts';
import { History } from '../../lawn/history.ts';
import { type Route, useTitle } from '../shell/router.ts';
import { prefersStillness } from '../shell/settings.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useShortcuts } from '../ui/input.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { wayBackOf } from './addresses.ts';
import { Board } from './board/board.tsx';
import { Tiles } from './board/tiles.tsx';
import { describeEnding, describeNews } from './describe.ts';
import { Forecast } from './forecast.tsx';
import { Hud, SunCounter } from './hud.tsx';
import { NoGame } from './no-game.tsx';
import { Note } from './note.tsx';
import { findGame, startGame } from './open-game.ts';
import { Outlook } from './outlook.ts';
import { Stage } from './scene.ts';
import { titleOf } from './titles.ts';
import { lawnWords } from './words.ts';
import './lawn.css';

const TURN_MS = 1100;

export function WatchScreen(current: Route): JSX.Element | null {
  const [id = ''] = current.path;
  const found = useLoaded(() => findGame(id), [id]);
  if (found === undefined) return null;
  if (!found?.ok) return <NoGame problem={found?.error} />;
  const { game } = found.value;
  return <Replay key={game.id} choice={choiceOf(game)} history={game.history} wayBack={wayBackOf(current)} />;
}

/** The same game with one action for each turn, wound back to its start. */
function turnByTurn(history: History): History {
  const reel = new History(history.level);
  for (const move of history.movesPlayed()) reel.act(move);
  reel.seek(0);
  return reel;
}

interface ReplayProps {
  readonly choice: LevelChoice;
  readonly history: History;
  readonly wayBack: string | undefined;
}

export function Replay({ choice, history, wayBack }: ReplayProps): JSX.Element {
  const reel = useMemo(() => turnByTurn(history), []);
  const stage = useMemo(() => new Stage(reel.state), []);
  const [isRolling, setRolling] = useState(!prefersStillness.value);
  const [aim, setAim] = useState<Tile>();
  const scene = stage.scene.value;
  const { state, lawn } = scene;
  const turns = reel.actions.length;
  const outlook = useMemo(() => {
    const next = reel.actions[reel.position];
    return next && next.kind !== 'wait' ? Outlook.of(state, next) : undefined;
  }, [state]);

  const goTo = (turn: number): void => {
    if (turn < 0 || turn > turns) return;
    const events = turn === reel.position + 1 ? reel.redo() : reel.seek(turn);
    if (events.ok) stage.show(reel.state, events.value);
  };
  const stopAt = (turn: number): void => {
    setRolling(false);
    goTo(turn);
  };
  const isRunning = isRolling && reel.canRedo;
  const toggle = (): void => {
    if (!reel.canRedo) goTo(0);
    setRolling(!isRunning);
  };
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => goTo(reel.position + 1), TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, scene]);
  useShortcuts({ p: toggle, ',': () => stopAt(reel.position - 1), '.': () => stopAt(reel.position + 1) });

  const words = lawnWords.value;
  const title = words.replay.title(titleOf({ source: choice.source, history }));
  useTitle(title);
  return (
    <div class="lawn watching">
      <Hud title={title} state={state} wayBack={wayBack}>
        <Button tone="primary" icon="play" onClick={() => startGame(choice, { wayBack })}>
          <span class="roomy-only">{words.replay.playIt}</span>
        </Button>
      </Hud>
      <SunCounter lawn={lawn} />
      <div class="transport">
        <IconButton icon="first" label={words.replay.first} onClick={() => stopAt(0)} />
        <IconButton icon="back" label={words.replay.previous} onClick={() => stopAt(reel.position - 1)} />
        <IconButton
          tone="sun"
          icon={isRunning ? 'pause' : 'play'}
          label={isRunning ? words.replay.pause : words.replay.run}
          onClick={toggle}
        />
        <IconButton icon="forward" label={words.replay.next} onClick={() => stopAt(reel.position + 1)} />
        <IconButton icon="last" label={words.replay.last} onClick={() => stopAt(turns)} />
        <input
          type="range"
          aria-label={words.replay.turn}
          min={0}
          max={turns}
          value={reel.position}
          onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Board scene={scene} outlook={outlook}>
        <Tiles lawn={lawn} aim={aim} onAim={setAim} />
      </Board>
      <div class="commentary">
        <div class="advice">
          <Note label={words.turn(state.turn)} scene={scene.id} isLive={!isRunning}>
            <strong>{words.turn(state.turn)}.</strong> {describeNews(digest(scene.events))} {describeEnding(state)}
          </Note>
        </div>
        <Forecast scene={scene} outlook={outlook} aim={aim} />
      </div>
    </div>
  );
}
