/** Won by `p 0 2` and five skips; lost by skipping 19 times. */
export const ONE_ZOMBIE =
  '<LevelInfo mowers=""><WaveInfo><Wave><Zombie type="basic" lane="2"/></Wave></WaveInfo></LevelInfo>';

/** Nothing happens in it for a very long time. */
export const QUIET = '<LevelInfo><WaveInfo><Wave><Zombie type="basic" turn="10000"/></Wave></WaveInfo></LevelInfo>';

export const repeat = (line, times) => Array(times).fill(line);
