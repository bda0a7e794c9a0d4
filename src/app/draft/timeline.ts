/** A value with undo and redo. */
export interface Timeline<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
  /** The field that the last change was typed into. */
  readonly typingIn?: string | undefined;
}

const MOST_UNDOS = 500;

export function timelineOf<T>(present: T): Timeline<T> {
  return { past: [], present, future: [] };
}

/** A run of changes typed into one field is undone as one. */
export function advance<T>(timeline: Timeline<T>, present: T, typingIn?: string): Timeline<T> {
  if (present === timeline.present) return timeline;
  const continues = typingIn !== undefined && typingIn === timeline.typingIn;
  const past = continues ? timeline.past : [...timeline.past, timeline.present].slice(-MOST_UNDOS);
  return { past, present, future: [], typingIn };
}

export function undone<T>(timeline: Timeline<T>): Timeline<T> {
  const { past, present, future } = timeline;
  const last = past.at(-1);
  return last === undefined ? timeline : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone<T>(timeline: Timeline<T>): Timeline<T> {
  const [next, ...future] = timeline.future;
  return next === undefined ? timeline : { past: [...timeline.past, timeline.present], present: next, future };
}
