// Where a bot runs: a worker inside a sandboxed frame. The sandbox gives it an origin of its own, so it has none of the
// page's storage, and it inherits the frame's policy, which allows no connection at all.
import { type Remote, wrap } from 'comlink';
import { FRAME_SCRIPT, FRAME_SCRIPT_SOURCES } from '../../../app/bots/frame.ts';
import type { Jobs } from '../worker/messages.ts';

const POLICY = `default-src 'none'; script-src ${FRAME_SCRIPT_SOURCES}`;

export interface Cell {
  readonly jobs: Remote<Jobs>;
  /** It also carries the worker's reports. */
  readonly port: MessagePort;
  /** Ends the worker, whatever it is doing. */
  close(): void;
}

export function openCell(workerSource: string): Cell {
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  // Written here and not fetched, because the service worker doesn't serve a sandboxed frame.
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(workerSource, '*', [port2]), { once: true });
  // The body is Preact's.
  document.head.append(frame);
  return {
    jobs: wrap(port1),
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}
