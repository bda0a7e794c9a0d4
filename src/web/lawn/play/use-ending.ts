import { useEffect } from 'preact/hooks';
import { pause } from '../../../core/waiting.ts';
import { prefersStillness } from '../../shell/settings.ts';
import type { Stage } from '../scene.ts';

interface Game {
  readonly stage: Stage;
  readonly session: { kept(): Promise<void> };
}

const LAST_TURN_MS = 1300;
/** A store that doesn't answer in this time no longer holds the result back. */
const PATIENCE_MS = 3000;

/** Calls back once the game is over, its last turn has been shown, and its result has been recorded. */
export function useEnding({ stage, session }: Game, onEnded: () => void): void {
  const { state, events } = stage.scene.value;
  useEffect(() => {
    if (state.status === 'playing') return undefined;
    let isCurrent = true;
    const shown = pause(events.length === 0 || prefersStillness.value ? 0 : LAST_TURN_MS);
    void Promise.all([shown, Promise.race([session.kept(), pause(PATIENCE_MS)])]).then(() => isCurrent && onEnded());
    return () => {
      isCurrent = false;
    };
  }, [state]);
}
