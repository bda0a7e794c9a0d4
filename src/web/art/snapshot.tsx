// A character is some forty strokes. In a crowd, laying them out and painting them takes several frames, so each look
// is drawn once into a bitmap that all its wearers share.
import { type Signal, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import './art.css';

/** The 100 × 100 box, and the tenth on each side that hats and fists reach into. It matches `.snapshot`. */
const VIEW_BOX = '-10 -10 120 120';
/** Enough for a tile's worth of the screen, with some to spare for zooming. */
const PIXELS = Math.ceil((Math.max(screen.width, screen.height) * devicePixelRatio) / 7);

const bitmaps = new Map<string, Signal<string | undefined>>();

interface SnapshotProps {
  /** The same for the same picture. */
  readonly id: string;
  readonly children: JSX.Element;
}

/** Shows a picture as it is until its bitmap is ready, and for good if none can be made. Its parent is positioned. */
export function Snapshot({ id, children }: SnapshotProps): JSX.Element {
  const address = bitmapOf(id, children).value;
  return address ? <img class="snapshot" src={address} alt="" decoding="sync" /> : children;
}

function bitmapOf(id: string, picture: JSX.Element): Signal<string | undefined> {
  const known = bitmaps.get(id);
  if (known) return known;
  const bitmap = signal<string>();
  bitmaps.set(id, bitmap);
  setTimeout(async () => {
    bitmap.value = await photograph(picture).catch(() => undefined);
  });
  return bitmap;
}

async function photograph(picture: JSX.Element): Promise<string> {
  const holder = document.createElement('div');
  render(picture, holder);
  const svg = holder.children[0];
  if (!svg) throw new TypeError('There is no picture.');
  for (const [name, value] of Object.entries({ viewBox: VIEW_BOX, width: PIXELS, height: PIXELS })) {
    svg.setAttribute(name, String(value));
  }
  const drawing = await loadImage(
    `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`,
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(drawing, 0, 0);
  // A browser that guards against fingerprinting hands back noise, which shows in the corner that should be clear.
  if (context?.getImageData(0, 0, 1, 1).data[3] !== 0) throw new Error('The canvas cannot be read.');
  // Loaded before it is used, so that nothing blinks.
  return (await loadImage(canvas.toDataURL())).src;
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
