import type { ComponentChildren, JSX } from 'preact';
import { Limb, Plaster, Shadow, WHITE } from '../parts.tsx';

export interface ZombieLook {
  readonly chilled?: boolean;
  readonly hypnotized?: boolean;
  readonly enraged?: boolean;
  readonly damaged?: boolean;
  /** For a Vaulter that has made its jump. */
  readonly vaulted?: boolean;
  readonly underground?: boolean;
}

export function skinOf({ chilled, hypnotized }: ZombieLook): string {
  if (hypnotized) return '#ffb3e2';
  return chilled ? '#9fdcff' : '#c3bde8';
}

export function Head(look: ZombieLook): JSX.Element {
  return (
    <>
      <circle cx="74" cy="38" r="5" fill={skinOf(look)} />
      <path d="M26 35C25 18 37 12 50 12c15 0 24 9 23 23c-1 15-11 22-25 22c-13 0-21-7-22-22z" fill={skinOf(look)} />
      <path d="M57 18l10 7M61 17l-3 5M66 20l-3 5" stroke-width="1.6" />
      <circle cx="36" cy="34" r="8.5" fill={WHITE} stroke-width="2" />
      <circle cx="55" cy="35" r="6.5" fill={WHITE} stroke-width="2" />
      {look.hypnotized ? (
        <path d="M36 34c3-1 3 4-1 4c-5 0-5-8 1-8.5q5 0 5.5 5M55 35c2 0 1 3-1 3c-4-1-3-7 2-6" stroke-width="1.6" />
      ) : (
        <path d="M33.5 35h0M53 36h0" stroke-width="5.5" />
      )}
      {look.enraged && !look.hypnotized && <path d="M27 23l16 7M63 26l-14 5" stroke-width="4" />}
      <path d="M35 47q10-2 21 0q-3 6-11 6t-10-6z" fill="#5a2246" stroke-width="2" />
      <path d="M40 46.5v4h5v-4" fill={WHITE} stroke-width="1.4" />
      {look.damaged && <Plaster x={65} y={47} />}
    </>
  );
}

interface WalkerProps extends ZombieLook {
  readonly shirt: string;
  readonly trousers: string;
  /** Drawn on the shirt, under the head and the near arm. */
  readonly pattern: ComponentChildren;
  /** Drawn before the body. */
  readonly behind?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Walker({ shirt, trousers, pattern, behind, children, ...look }: WalkerProps): JSX.Element {
  return (
    <>
      <Shadow />
      {behind}
      <Limb d="M46 62L26 60" color={shirt} />
      <circle cx="21" cy="61" r="5" fill={skinOf(look)} />
      <Limb d="M47 78l-3 10M61 78l4 10" color={trousers} width={8} />
      <path d="M33 94q0-8 15-6v6zM55 94q0-8 15-6v6z" fill="#ff9db0" />
      <path d="M39 54q14-5 27 1l4 26l-6-2l-5 4l-6-3l-6 3l-4-3l-6 1z" fill={shirt} />
      {pattern}
      <Head {...look} />
      <Limb d="M58 65l-20 5" color={shirt} />
      <circle cx="32" cy="72" r="5" fill={skinOf(look)} />
      {children}
    </>
  );
}
