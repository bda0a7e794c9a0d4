import { HAS_SERVER, SITE } from '../../store/host.ts';
import { labCacheOf } from '../lab-files.ts';

/** None under `rpz web`, which is no use offline; on plain HTTP; or where storage is refused. */
async function openCache(): Promise<Cache | undefined> {
  return HAS_SERVER ? undefined : globalThis.caches?.open(labCacheOf(SITE.href)).catch(() => undefined);
}

export interface LabFile {
  readonly url: string;
  readonly bytes: number;
}

/** A file from where it is kept, or else from the host, and then it is kept. `onProgress` is told of a download only. */
export async function fetchKept({ url, bytes }: LabFile, onProgress?: (share: number) => void): Promise<Blob> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.blob();

  onProgress?.(0);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // A school's filter may answer with a page of its own, which must not be kept for good.
  if (response.headers.get('Content-Type')?.startsWith('text/html')) throw new Error('text/html');
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    onProgress?.(received / bytes);
  }
  const file = new Blob(chunks);
  await cache?.put(url, new Response(file)).catch(() => {});
  return file;
}

/** Keeps a script that the page has already imported. */
export async function keepScript(url: string): Promise<void> {
  const cache = await openCache();
  if (!(await cache?.match(url))) await cache?.add(url).catch(() => {});
}
