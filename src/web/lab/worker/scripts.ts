// A worker that may not fetch or `eval` can still run a text, from a blob.

export async function withScriptUrl<T>(source: BlobPart, use: (url: string) => T | Promise<T>): Promise<T> {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    return await use(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export function importModule<Exports>(url: string): Promise<Exports> {
  return import(/* @vite-ignore */ url);
}
