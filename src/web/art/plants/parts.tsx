import type { JSX } from 'preact';
import { Limb, Shadow, SOIL, Streak } from '../parts.tsx';

export interface PlantLook {
  readonly damaged?: boolean;
  /** For a mine or a bomb that can't go off yet. */
  readonly dormant?: boolean;
}

export const LEAF = '#2f9e55';
export const PEA = '#a6e84f';

export function Stem(): JSX.Element {
  return (
    <>
      <Shadow />
      <Limb d="M48 58q-4 16 1 31" color={LEAF} width={5} />
      <path d="M48 88C36 91 24 86 22 73c13-3 24 3 26 15zM50 88c12 3 24-2 27-14c-13-3-25 2-27 14z" fill={LEAF} />
      <Streak d="M30 78l12 7M69 79l-12 6" color="#8fe08a" width={2} />
      <path d="M37 94q12-13 25 0z" fill={SOIL} />
    </>
  );
}
