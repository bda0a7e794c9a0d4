import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ALL_LANES, HOUSE } from '../../../lawn/board.ts';
import type { Threat } from '../../../lawn/forecast.ts';
import type { Move } from '../../../lawn/moves.ts';
import type { View } from '../../../lawn/view.ts';
import { PlantArt } from '../../art/plants.tsx';
import { MowerArt, ShovelArt } from '../../art/props.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { useListener } from '../../ui/use-listener.ts';
import { lawnWords } from '../../words.ts';
import { Effects } from './effects.tsx';
import { Labels } from './labels.tsx';
import { isThronged, Plants, Zombies } from './pieces.tsx';
import { type LayerProps, standOn } from './place.ts';
import { Preview } from './preview.tsx';
import { Scenery } from './scenery.tsx';
import { Street } from './street.tsx';
import './board.css';
import './pieces.css';

interface BoardProps extends LayerProps {
  /** Called for any key or press, which also ends the board's own animations. */
  readonly onInput?: () => void;
  /** The tiles, which take the input and speak for the picture. */
  readonly children: ComponentChildren;
}

/** The picture of a game. It is handed all that it shows. */
export function Board({ scene, outlook, onInput, children }: BoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const finishAnimations = (): void => {
    onInput?.();
    for (const animation of board.current?.getAnimations({ subtree: true }) ?? []) {
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    }
  };
  useListener('pointerdown', finishAnimations, { capture: true });
  useListener('keydown', finishAnimations, { capture: true });

  const { state, lawn, events } = scene;

  const threats = outlook?.threats ?? [];
  const isAlarmed = threats.length > 0 || state.status === 'lost';
  const newWave = events.find((event) => event.kind === 'wave-began')?.wave;
  // Held still while only the pointer moves.
  const scenery = useMemo(() => <Scenery isAlarmed={isAlarmed} />, [isAlarmed]);
  const street = useMemo(() => <Street state={state} />, [state]);
  const effects = useMemo(() => <Effects key={scene.id} events={events} />, [scene]);
  const fray = useMemo(
    () => (
      <>
        {street}
        <Zombies scene={scene} outlook={outlook} />
        <Preview scene={scene} outlook={outlook} />
        <Labels scene={scene} outlook={outlook} />
        {effects}
      </>
    ),
    [scene, outlook],
  );
  // A throng takes more than a frame to draw, so the player's own move is painted first.
  const shownFray = useAfterPaint(fray, isThronged(lawn));

  return (
    <div class="stage">
      <div
        ref={board}
        class={classes('board', {
          fleeting: scene.isFleeting,
          thronged: isThronged(lawn),
          eventful: events.length > 0,
          'under-fire': events.some(({ kind }) => kind === 'shot'),
        })}
      >
        {scenery}
        <div class="grass">
          {children}
          <div class="cast" aria-hidden="true">
            {ALL_LANES.map((y) => (
              <LaneEnd
                key={y}
                y={y}
                hasMower={lawn.mowers[y] === true}
                threat={threats.find((threat) => threat.y === y)}
              />
            ))}
            <Plants scene={scene} outlook={outlook} />
            {outlook && <Intention move={outlook.move} lawn={lawn} />}
            {shownFray}
          </div>
        </div>
        {newWave && (
          <p class="wave-banner" aria-hidden="true">
            {lawnWords.value.waveBanner(newWave, lawn.waves)}
          </p>
        )}
      </div>
    </div>
  );
}

/** The value; or, if it is to wait, the one before it until the page has been painted. */
function useAfterPaint<T>(value: T, waits: boolean): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return waits ? painted : value;
}

interface LaneEndProps {
  readonly y: number;
  readonly hasMower: boolean;
  readonly threat: Threat | undefined;
}

function LaneEnd({ y, hasMower, threat }: LaneEndProps): JSX.Element {
  return (
    <div class={`on-tile lane-end ${threat ? `threat-${threat.loses}` : ''}`} style={standOn({ x: HOUSE, y })}>
      {hasMower && (
        <div class="sprite">
          <MowerArt />
        </div>
      )}
      {threat && (
        <span class="alarm">
          <Icon name="warning" />
          {threat.inTurns}
        </span>
      )}
    </div>
  );
}

/** The plant or the shovel, hovering over the tile that it is aimed at. */
function Intention({ move, lawn }: { readonly move: Move; readonly lawn: View }): JSX.Element | null {
  if (move.kind === 'skip') return null;
  const isBesideZombie = lawn.zombies.some(({ x, y }) => x === move.x && y === move.y);
  return (
    <div
      class={`on-tile intention intention-${move.kind}`}
      style={standOn(move, { '--aside': isBesideZombie ? -1 : 0 })}
    >
      <div class="sprite">{move.kind === 'place' ? <PlantArt type={move.plant} /> : <ShovelArt />}</div>
    </div>
  );
}
