// The ways in and out of the page: files and the clipboard.
import { shellWords } from '../shell/words.ts';
import { toast } from './notices.tsx';

export function downloadText(fileName: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

/** Opens the file picker. Resolves to nothing if the player closes it. */
export function pickFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** A file's bytes. It stops one byte past `most`, which is enough to tell that it's too big. */
export async function readUpTo(file: File, most: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, most + 1).arrayBuffer());
}

/** Copies, and says whether that worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A site on plain HTTP has no such clipboard, and a frame may be refused it.
    if (!copyBySelecting(text)) return toast(shellWords.value.notCopied, 'problem');
  }
  toast(shellWords.value.copied);
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'visually-hidden';
  // Nothing outside the topmost dialog can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
