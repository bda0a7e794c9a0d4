import { useLayoutEffect } from 'preact/hooks';
import { prefersStillness } from '../shell/settings.ts';
import { useListener } from '../ui/use-listener.ts';

/** Three beats of the shake in stage.css. */
export const SHAKE_MS = 600;
/** How long the last round has the stage to itself. */
export const LAST_ROUND_MS = 1100;
export const ROUND_SOUNDS = { win: 'score', draw: 'draw', lose: 'fall' } as const;

/** Holds one thing back while an animation runs. */
export class Pacer {
  /** The screen has gone: nothing more is to be heard from it. */
  isLeft = false;
  #waiting: { readonly timer: ReturnType<typeof setTimeout>; readonly goOn: () => void } | undefined;

  after(milliseconds: number, goOn: () => void): void {
    if (prefersStillness.value) goOn();
    else this.#waiting = { goOn, timer: setTimeout(() => this.hurry(), milliseconds) };
  }

  /** Cuts the running animation short. */
  hurry(): void {
    const waiting = this.#waiting;
    this.stop();
    waiting?.goOn();
  }

  leave(): void {
    this.isLeft = true;
    this.stop();
  }

  stop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
  }
}

/** Any input cuts an animation short, but for the tail of the one that began it: a held key or a double click. */
export function useHurry(pacer: Pacer): void {
  useListener('keydown', (event) => event.repeat || pacer.hurry(), { capture: true });
  useListener('click', (event) => event.detail === 2 || pacer.hurry(), { capture: true });
  useLayoutEffect(() => () => pacer.leave(), [pacer]);
}
