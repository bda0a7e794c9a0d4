import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';

export interface Action {
  readonly id: string;
  readonly name: string;
  readonly effect: string;
  readonly icon: IconName;
  readonly key: string;
  /** Only those that pass time have a colour, preview a skip, and take a double click for one click. */
  readonly tone?: 'primary' | 'sun';
  /** Asked when it is pressed, which can be before the last press has been painted. */
  readonly isPossible: () => boolean;
  readonly run: () => void;
}

const performer = (action: Action) => (): void => {
  if (action.isPossible()) action.run();
};

export function actionKeys(actions: readonly Action[]): Record<string, () => void> {
  return Object.fromEntries(actions.map((action) => [action.key, performer(action)]));
}

interface ActionButtonsProps {
  readonly actions: readonly Action[];
  /** Called when the pointer comes over one that passes time. */
  readonly onPassing: () => void;
}

export function ActionButtons({ actions, onPassing }: ActionButtonsProps): JSX.Element {
  return (
    <div class="actions">
      {actions.map((action) => (
        <Button
          key={action.id}
          class={`action-${action.id}`}
          icon={action.icon}
          tone={action.tone}
          title={`${action.effect} (${action.key.toUpperCase()})`}
          aria-keyshortcuts={action.key}
          // Not `disabled`, which would drop the keyboard's focus.
          aria-disabled={!action.isPossible()}
          onPointerEnter={action.tone && onPassing}
          onClick={action.tone ? oncePerDoubleClick(performer(action)) : performer(action)}
        >
          <span>{action.name}</span>
        </Button>
      ))}
    </div>
  );
}
