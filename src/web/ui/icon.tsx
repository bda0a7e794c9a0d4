import type { JSX } from 'preact';

const PAGE = 'M6 3h8l5 5v13H6z';
const TRAY = 'M4 16v4h16v-4';
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3z';
const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';

/** Strokes in a 24 × 24 box. */
const PATHS = {
  back: 'M15 5l-7 7l7 7',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  check: 'M4 13l5 5L20 7',
  clock: `${RING}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  code: 'M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  dice: 'M4 4h16v16H4zM8.5 8.5h0M15.5 15.5h0M12 12h0M15.5 8.5h0M8.5 15.5h0',
  download: `${TRAY}M12 4v11M7 10l5 5l5-5`,
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  eye: 'M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4',
  file: `${PAGE}M13 3v6h6`,
  first: 'M18 5l-8 7l8 7zM6 5v14',
  flag: 'M5 21V4h14l-3 4.5l3 4.5H5',
  forward: 'M9 5l7 7l-7 7',
  help: `${RING}M9.5 9.5c0-3 5-3 5 0c0 2-2.5 1.5-2.5 4M12 17h0`,
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  home: 'M3 12l9-9l9 9M6 10v10h12V10',
  last: 'M6 5l8 7l-8 7zM18 5v14',
  link: 'M9 15l6-6M11 6l1-1c5-4 11 2 7 7l-1 1M13 18l-1 1c-5 4-11-2-7-7l1-1',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  moon: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z',
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4l13 8l-13 8z',
  player: 'M12 3a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4 21c0-8 16-8 16 0',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 4l5 5l-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7M8 20v-6h8v6',
  search: 'M10 3a7 7 0 1 0 0 14a7 7 0 0 0 0-14M15 15l6 6',
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4.5 6 0 12`,
  star: 'M12 2.5l2.9 6.2l6.6.8l-4.9 4.6l1.3 6.7L12 17.5l-5.9 3.3l1.3-6.7L2.5 9.5l6.6-.8z',
  sun: 'M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  upload: `${TRAY}M12 15V4M7 9l5-5l5 5`,
  wait: 'M3 6l8 6l-8 6zM13 6l8 6l-8 6z',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5h0',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
