import { resolve } from 'node:path';
import type { Serving } from '../app/hosting.ts';
import { Failure, usageFailure } from './failure.ts';
import { ask } from './questions.ts';
import type { Terminal } from './terminal.ts';

export interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly export?: string;
  readonly site?: URL;
}

/** A browser keeps its settings and draft by address, so the usual port and its stand-ins are always the same. */
const USUAL_PORT = 7797;
const STAND_INS = Array.from({ length: 9 }, (_, index) => USUAL_PORT + 1 + index);
const ANY_PORT = 0;

/** The server keeps the program alive, until Ctrl-C. */
export async function runWeb(terminal: Terminal, options: WebOptions): Promise<void> {
  if (options.export !== undefined) return exportSite(terminal, options.export, options.site);
  if (options.site) throw usageFailure(terminal.words.web.siteNeedsExport);
  await startServing(terminal, options, terminal.words.web.ctrlCStops);
}

/** For the menu, which comes back afterwards. */
export async function serveUntilEnter(terminal: Terminal): Promise<void> {
  const serving = await startServing(terminal, { open: true }, []);
  await ask(terminal, terminal.words.web.enterStops, () => {}).finally(serving.close);
}

async function startServing(terminal: Terminal, options: WebOptions, howToStop: string | []): Promise<Serving> {
  const { web } = terminal.words;
  const hosting = await terminal.services.hosting();
  const served = await hosting.serve(
    options.port === undefined ? [USUAL_PORT, ...STAND_INS, ANY_PORT] : [options.port],
  );
  if (!served.ok) throw new Failure(served.error, web.portProblems[served.error.code](served.error.port));

  const { url, port } = served.value;
  if (options.port === undefined && port !== USUAL_PORT) terminal.warn(web.movedPort(USUAL_PORT, port));
  await terminal.report({ url, port }, () => [web.servingAt(terminal.paint.bold(url)), howToStop].flat());
  if (options.open) hosting.openBrowser(url).catch(() => terminal.warn(web.notOpened));
  return served.value;
}

async function exportSite(terminal: Terminal, typed: string, site: URL | undefined): Promise<void> {
  const { web } = terminal.words;
  // An unset variable in a script would otherwise mean the current folder.
  if (typed === '') throw usageFailure(terminal.words.help.missingValue('--export <dir>'));
  const folder = resolve(typed);
  const exported = (await terminal.services.hosting()).exportSite(folder, site);
  if (!exported.ok) throw new Failure(exported.error, web.folderInUse(folder));
  await terminal.report({ folder, files: exported.value }, () => web.exported(exported.value, folder));
}
