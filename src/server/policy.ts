import { FRAME_SCRIPT_SOURCES } from '../app/bots/frame.ts';

/** The page may use its own host's files and routes, and nothing else. The build puts this in the page itself too. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' ${FRAME_SCRIPT_SOURCES}`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
