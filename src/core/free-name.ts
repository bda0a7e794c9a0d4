import { clipName, type NameKind } from './names.ts';

/** The first of "Name", "Name 2", "Name 3"… that is free. */
export async function freeName(
  text: string,
  kind: NameKind,
  isFree: (name: string) => boolean | Promise<boolean>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const name = clipName(text, kind, number);
    if (await isFree(name)) return name;
  }
}
