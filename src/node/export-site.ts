import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import * as v from 'valibot';
import type { FolderInUse } from '../app/hosting.ts';
import { decodeText } from '../core/decode.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { readJson } from '../core/schemas.ts';
import { ifPresent, onFile, readFileUpTo, removeFile, writeFileWhole } from './files.ts';

/** Marks a folder as an export, and lists the files in it that the next export may replace. */
const LIST_FILE = 'rpz-site.json';
const MOST_LIST_BYTES = 1_000_000;
const FORMAT = 'rock-paper-zombies-site';
const ListSchema = v.object({ format: v.literal(FORMAT), files: v.array(v.string()) });

/** These lead a browser to the rest, so they go last: a site that is live never names a file that isn't there yet. */
const ENTRY_FILES = ['index.html', 'sw.js'];

/** Copies the built page to a folder that is new, empty or an earlier export. Gives the number of files. */
export function exportSite(pageFolder: string, folder: string, site?: URL): Result<number, FolderInUse> {
  const listFile = join(folder, LIST_FILE);
  const list = readFileUpTo(listFile, MOST_LIST_BYTES);
  const earlier = list && readJson(ListSchema, decodeText(list))?.files;
  const isEmpty = !ifPresent(folder, () => readdirSync(folder))?.length;
  if (!earlier && !isEmpty) return fail({ code: 'folder-in-use', folder });

  const files = filesIn(pageFolder).sort((a, b) => ENTRY_FILES.indexOf(a) - ENTRY_FILES.indexOf(b));
  // Of those really there, so that no list can point outside the folder.
  const stale = earlier ? filesIn(folder).filter((file) => earlier.includes(file) && !files.includes(file)) : [];
  const writeList = (listed: readonly string[]): void =>
    writeFileWhole(listFile, `${JSON.stringify({ format: FORMAT, files: listed }, null, 2)}\n`);

  onFile('write-failed', folder, () => mkdirSync(folder, { recursive: true }));
  // First too, so that an export that is cut short can be run again.
  writeList([...files, ...stale]);
  for (const file of files) {
    const target = join(folder, file);
    onFile('write-failed', target, () => {
      mkdirSync(dirname(target), { recursive: true });
      if (site && file === 'index.html')
        writeFileSync(target, hostedAt(site, readFileSync(join(pageFolder, file), 'utf8')));
      else copyFileSync(join(pageFolder, file), target);
    });
  }
  for (const file of stale) removeFile(join(folder, file));
  writeList(files);
  return ok(files.length);
}

/** Most chats fetch a preview's picture only from a whole address. */
function hostedAt(site: URL, page: string): string {
  return page.replace(/(?<=property="og:image" content=")[^"]*/, (path) =>
    new URL(path, site).href.replaceAll('&', '&amp;').replaceAll('"', '%22'),
  );
}

function filesIn(folder: string): string[] {
  return onFile('read-failed', folder, () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
      .map((path) => path.replaceAll(sep, '/')),
  );
}
