/** Noto Emoji's hands, as paths in a 128 × 128 box. scripts/noto-hands.js makes this module at build time. */
declare module 'virtual:hands' {
  const hands: Readonly<
    Record<import('../../rps/gestures.ts').Gesture, Readonly<Record<'skin' | 'shade' | 'creases', readonly string[]>>>
  >;
  export default hands;
}
