/** A class attribute: those that always apply, and each of the others whose condition holds. */
export function classes(always: string, sometimes: Readonly<Record<string, boolean | undefined>>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(' ');
}
