import type { ComponentChildren, JSX } from 'preact';
import type { Mode } from '../../rps/gestures.ts';
import { Rules } from './rules.tsx';
import { Scoreboard, type ScoreboardProps } from './scoreboard.tsx';
import { Stage, type StageProps } from './stage.tsx';

interface ArenaProps extends ScoreboardProps, StageProps {
  readonly title: string;
  readonly mode: Mode;
  /** The controls, under the stage. */
  readonly children: ComponentChildren;
}

/** What every screen of a match opens with, whoever its sides are: the score, the stage and the rules. */
export function Arena({ title, mode, children, ...match }: ArenaProps): JSX.Element {
  return (
    <>
      <h1 class="visually-hidden">{title}</h1>
      <div class="duel-arena">
        <Scoreboard {...match} />
        <Stage {...match} />
        {children}
      </div>
      <Rules mode={mode} round={match.isShaking ? undefined : match.round} />
    </>
  );
}
