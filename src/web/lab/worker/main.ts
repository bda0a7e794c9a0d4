// A bot's worker. It is bundled into one script, since it can fetch nothing: see ../runner/cell.ts.
import { javaScript } from './javascript.ts';
import { jobsOn } from './jobs.ts';
import type { Jobs, Reply, Request } from './messages.ts';
import { startPython } from './python.ts';
import { Reporter } from './reporter.ts';

function serve(port: MessagePort): void {
  const send = (reply: Reply): void => port.postMessage(reply);
  const reporter = new Reporter(send);
  const print = (text: string): void => reporter.print(text);
  const jobs: Partial<Jobs> = {
    async start(archive) {
      const runtime = archive ? await startPython(archive, print) : javaScript(print);
      Object.assign(
        jobs,
        jobsOn(runtime, (move) => reporter.beginMove(move)),
      );
    },
  };
  port.onmessage = async ({ data: { name, job } }: MessageEvent<Request>) => {
    try {
      const value = await jobs[name]?.(job as never);
      reporter.flush();
      send({ kind: 'done', value });
    } catch (error) {
      send({ kind: 'broken', cause: String(error) });
    }
  };
}

addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
