// A control that appears under the finger ignores that tap, on every screen: the result that opens over a gesture, the
// row that slides up when one is deleted. A control that stays put while what it acts on changes says so by changing
// its `data-subject`.
import { TapRun } from './tap-run.ts';

const CONTROLS = 'a, button, dialog, input, label, select, summary, [role=gridcell]';
/** How far a tap may wander and still be in the same place. */
const SLOP_PX = { mouse: 6, finger: 24 };

interface Aim {
  readonly control: HTMLElement | undefined;
  readonly subject: string | undefined;
  /** How far down the page was scrolled. */
  readonly scrollY: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The latest taps: what the first was meant for, and where they were made, or with which key. */
let run: { readonly aim: Aim; readonly place: Point | string; readonly taps: TapRun } | undefined;

export function ignoreStrayTaps(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('input', onInput, { capture: true });
}

/** Text that is pasted or dictated comes with no key, and still shows that the player isn't drumming one. */
function onInput(event: Event): void {
  if (event instanceof InputEvent) run = undefined;
}

function onClick(event: MouseEvent): void {
  // A key's click has been judged as a key, and a script's is nobody's tap.
  if (event.detail === 0) return;
  const point = { x: event.clientX, y: event.clientY };
  const aim = aimAt(event.target);
  if (typeof run?.place !== 'object' || !isInPlace(event, run.place)) begin(event, aim, point);
  else if (isSame(aim, run.aim)) follow(event, aim, point, false);
  // If the first control is still there, this is only its neighbour.
  else if (isSame(aimAt(document.elementFromPoint(run.place.x, run.place.y)), run.aim)) begin(event, aim, point);
  else if (isScrolledAway(run.aim)) begin(event, aim, point);
  else follow(event, aim, point, true);
}

/** Enter and then Enter again is how dialogs are answered, so keys stray only when they are drummed or held. */
function onKeyDown(event: KeyboardEvent): void {
  const aim = aimAt(event.target);
  const isAgain = (event.key === 'Enter' || event.key === ' ') && run?.place === event.key;
  if (!run || !isAgain) begin(event, aim, event.key);
  else if (isSame(aim, run.aim)) follow(event, aim, event.key, false);
  else if (run.taps.hasBeat || event.repeat) follow(event, aim, event.key, true);
  else begin(event, aim, event.key);
}

function begin(event: Event, aim: Aim, place: Point | string): void {
  run = { aim, place, taps: new TapRun(event.timeStamp) };
}

function follow(event: UIEvent, aim: Aim, place: Point | string, isStray: boolean): void {
  if (!run?.taps.takes(event.timeStamp, isStray) && !isDoubleClick(event)) begin(event, aim, place);
  else if (isStray) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function isInPlace(event: MouseEvent, { x, y }: Point): boolean {
  const isMouse = 'pointerType' in event && event.pointerType === 'mouse';
  return (
    isDoubleClick(event) || Math.hypot(event.clientX - x, event.clientY - y) <= SLOP_PX[isMouse ? 'mouse' : 'finger']
  );
}

/** By the player's own setting, however slow or loose that is. */
function isDoubleClick({ detail }: UIEvent): boolean {
  return detail === 2;
}

function aimAt(target: EventTarget | null): Aim {
  const found = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  const control = (found instanceof HTMLLabelElement ? found.control : found) ?? undefined;
  return { control, subject: control?.dataset.subject, scrollY };
}

/** The control is as it was, and the page has been scrolled to bring another under the same finger. */
function isScrolledAway(aim: Aim): boolean {
  return aim.scrollY !== scrollY && aim.control?.isConnected === true && isSame(aimAt(aim.control), aim);
}

function isSame(a: Aim, b: Aim): boolean {
  return a.control === b.control && a.subject === b.subject;
}
