// What the terminal asks of whoever hosts the page.
import type { Result } from '../core/result.ts';

export interface Serving {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

export interface PortProblem {
  readonly code: 'port-taken' | 'port-denied';
  readonly port: number;
}

export interface FolderInUse {
  readonly code: 'folder-in-use';
  readonly folder: string;
}

export interface Hosting {
  /** Serves the page on the first of the ports that is free; 0 is any free port. */
  serve(ports: readonly [number, ...number[]]): Promise<Result<Serving, PortProblem>>;
  /** Writes the page out for a static host, and gives the number of files. `site` is where it will be, if that is known. */
  exportSite(folder: string, site?: URL): Result<number, FolderInUse>;
  /** Asks the desktop to open an address. It rejects if that is known to have failed. */
  openBrowser(url: string): Promise<void>;
}
