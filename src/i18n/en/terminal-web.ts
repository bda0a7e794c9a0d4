import { printable, quote } from '../format.ts';

export const web = {
  help: {
    about: 'play in the browser, or write the site out for a static host',
    examples: ['rpz web', 'rpz web --port 8080 --no-open', 'rpz web --export site'],
  },
  flags: {
    port: 'the port on 127.0.0.1; 0 takes any that is free',
    noOpen: "print the address, but don't open the browser",
    export: 'write a site that needs no server to this folder',
    site: "with --export: the site's address, so that link previews have their picture",
  },
  badSite: (typed: string): string =>
    `--site must be an address such as https://example.org/rpz/, not ${quote(typed)}.`,
  siteNeedsExport: '--site goes with --export.',
  servingAt: (address: string): string => `Rock Paper Zombies is at ${address}`,
  ctrlCStops: 'Leave this running while you play. Ctrl-C stops it.',
  enterStops: 'Leave this running while you play. Enter goes back to the menu.',
  notOpened: "The browser couldn't be started. Open the address yourself.",
  movedPort: (usual: number, port: number): string => `Port ${usual} is taken, so this is on port ${port}.`,
  portProblems: {
    'port-taken': (port: number): string => `Port ${port} is taken. Choose another, or leave --port out.`,
    'port-denied': (port: number): string => `You may not use port ${port}. Choose another, or leave --port out.`,
  },
  folderInUse: (folder: string): string =>
    `${printable(folder)} holds other files, and is left as it is. Export to a new or empty folder.`,
  exported: (files: number, folder: string): string =>
    `Wrote ${files} files to ${printable(folder)}.\nPut them on any static host, under any path.`,
};
