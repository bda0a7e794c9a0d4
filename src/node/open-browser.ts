import { once } from 'node:events';

export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const opener = await open(url);
  // Some openers last as long as the browser does. The rest say by their status whether there was one to open.
  const [status] = await once(opener, 'exit');
  if (status !== 0) throw new Error(`The opener ended with status ${status}.`);
}
