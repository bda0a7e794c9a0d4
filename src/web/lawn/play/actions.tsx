import type { JSX } from 'preact';
import { SKIP } from '../../../lawn/moves.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { lawnWords } from '../words.ts';
import type { Controller } from './controller.ts';

interface Action {
  readonly name: keyof typeof lawnWords.value.actions;
  readonly icon: IconName;
  readonly key: string;
  /** Only those that pass time have a colour, preview a skip, and take a double click for one click. */
  readonly tone?: 'primary' | 'sun';
  isPossible(game: Controller): boolean;
  run(game: Controller): void;
}

const isPlaying = ({ session }: Controller): boolean => session.state.status === 'playing';
const canUndo = ({ session }: Controller): boolean => session.canUndo;
const canRedo = ({ session }: Controller): boolean => session.canRedo;

export const ACTIONS: readonly Action[] = [
  { name: 'undo', icon: 'undo', key: 'u', isPossible: canUndo, run: (game) => game.undo() },
  { name: 'redo', icon: 'redo', key: 'r', isPossible: canRedo, run: (game) => game.redo() },
  { name: 'hint', icon: 'hint', key: 'h', isPossible: isPlaying, run: (game) => void game.hint() },
  { name: 'wait', icon: 'wait', key: 'w', tone: 'sun', isPossible: isPlaying, run: (game) => game.wait() },
  { name: 'skip', icon: 'play', key: 's', tone: 'primary', isPossible: isPlaying, run: (game) => game.play(SKIP) },
];

export function perform(action: Action, game: Controller): void {
  if (action.isPossible(game)) action.run(game);
}

export function Actions({ game }: { readonly game: Controller }): JSX.Element {
  const { actions } = lawnWords.value;
  return (
    // The session has no signals of its own: it has changed whenever the scene has.
    <div class="actions" data-scene={game.stage.scene.value.id}>
      {ACTIONS.map((action) => (
        <Button
          key={action.name}
          class={`action-${action.name}`}
          icon={action.icon}
          tone={action.tone}
          title={`${actions[action.name].effect} (${action.key.toUpperCase()})`}
          aria-keyshortcuts={action.key}
          // Not `disabled`, which would drop the keyboard's focus.
          aria-disabled={!action.isPossible(game)}
          onPointerEnter={action.tone && (() => game.preview(SKIP))}
          onClick={action.tone ? oncePerDoubleClick(() => perform(action, game)) : () => perform(action, game)}
        >
          <span>{actions[action.name].name}</span>
        </Button>
      ))}
    </div>
  );
}
