// A bot's worker. It is bundled into one script, since it can fetch nothing: see ../runner/cell.ts.
import { expose } from 'comlink';
import { javaScript } from './javascript.ts';
import { jobsOn } from './jobs.ts';
import type { Jobs } from './messages.ts';
import { startPython } from './python.ts';
import { Reporter } from './reporter.ts';

function serve(port: MessagePort): void {
  // A plain message, which Comlink passes over: a proxied callback would give a bot a way into the page's objects.
  const reporter = new Reporter((printed) => port.postMessage(printed));
  const print = (text: string): void => reporter.print(text);
  const jobs: Pick<Jobs, 'start' | 'flush'> = {
    async start(archive) {
      const runtime = archive ? await startPython(archive, print) : javaScript(print);
      const games = jobsOn(runtime, (move) => reporter.beginMove(move));
      Object.assign(jobs, games);
    },
    flush: () => reporter.flush(),
  };
  expose(jobs, port);
}

addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
