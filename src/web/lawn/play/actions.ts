import { SKIP } from '../../../lawn/moves.ts';
import { lawnWords } from '../../words.ts';
import type { Action } from './action-buttons.tsx';
import type { Controller } from './controller.ts';

export function actionsOf(game: Controller): Action[] {
  const { session } = game;
  const { undo, redo, hint, wait, skip } = lawnWords.value.actions;
  const isPlaying = (): boolean => session.state.status === 'playing';
  return [
    { id: 'undo', ...undo, icon: 'undo', key: 'u', isPossible: () => session.canUndo, run: () => game.undo() },
    { id: 'redo', ...redo, icon: 'redo', key: 'r', isPossible: () => session.canRedo, run: () => game.redo() },
    { id: 'hint', ...hint, icon: 'hint', key: 'h', isPossible: isPlaying, run: () => void game.hint() },
    { id: 'wait', ...wait, icon: 'wait', key: 'w', tone: 'sun', isPossible: isPlaying, run: () => game.wait() },
    { id: 'skip', ...skip, icon: 'play', key: 's', tone: 'primary', isPossible: isPlaying, run: () => game.play(SKIP) },
  ];
}
