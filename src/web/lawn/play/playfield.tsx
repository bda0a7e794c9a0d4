import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Tile } from '../../../lawn/board.ts';
import { SKIP } from '../../../lawn/moves.ts';
import { Board } from '../board/board.tsx';
import { Tiles } from '../board/tiles.tsx';
import { Forecast } from '../forecast.tsx';
import { SunCounter } from '../hud.tsx';
import { type Action, ActionButtons } from './action-buttons.tsx';
import type { Hand } from './hand.ts';
import { Tray } from './tray.tsx';

interface PlayfieldProps {
  readonly game: Hand;
  readonly actions: readonly Action[];
  /** A tile, or a seed packet, that the advice is about. */
  readonly suggested: Tile | undefined;
  readonly pointedOut?: string | undefined;
  /** The advice. */
  readonly children: JSX.Element;
}

/** All that lies below the heading of a level or a tactic that is being played. */
export function Playfield({ game, actions, suggested, pointedOut, children }: PlayfieldProps): JSX.Element {
  const [scene, outlook, aim, refusal] = [
    game.stage.scene.value,
    game.outlook.value,
    game.aim.value,
    game.refusal.value,
  ];
  useLayoutEffect(() => () => game.stage.catchUp(), [game]);
  return (
    <>
      <SunCounter lawn={scene.lawn} />
      <Tray game={game} pointedOut={pointedOut} />
      <Board scene={scene} outlook={outlook} onInput={() => game.stage.catchUp()}>
        <Tiles
          lawn={scene.lawn}
          aim={aim}
          isRefused={refusal !== undefined}
          suggested={suggested}
          onAim={(tile) => game.aimAt(tile)}
          onChoose={(tile) => game.choose(tile)}
        />
      </Board>
      <ActionButtons actions={actions} onPassing={() => game.preview(SKIP)} />
      <div class="commentary">
        {children}
        <Forecast scene={scene} outlook={outlook} aim={aim} tool={game.newTool.value} refusal={refusal} />
      </div>
    </>
  );
}
