/** encoding-sniffer wants only the names of encodings from this, and would bring 85 KB of their tables along. */
export const ALIASES = { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' };
