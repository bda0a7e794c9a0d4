// The one inline script of the page. It is here because the server's policy must name it too.

/** Starts the worker whose source it is sent, and hands on the port to the page. */
export const FRAME_SCRIPT =
  'onmessage = ({ data, ports }) => new Worker(URL.createObjectURL(new Blob([data]))).postMessage(null, [...ports]);';

/** What a bot's frame may run. It inherits the page's policy, so that must allow these as well. */
export const FRAME_SCRIPT_SOURCES = "'sha256-HX0H3obfOU2ZoWfmwcL207EjxtCNtZei1+y/sb0cK1I=' blob: 'wasm-unsafe-eval'";
