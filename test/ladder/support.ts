import { estimate } from '../../src/rps/arena/standings.ts';
import { score } from '../../src/rps/gestures.ts';
import { markOf } from '../../src/rps/ladder/marking.ts';
import { RUNG_NAMES } from '../../src/rps/ladder/names.ts';
import { createRung } from '../../src/rps/ladder/rungs.ts';

export const THROWS = 1000;

export function scoreAgainst(rung, mode, makeBot, matches) {
  const nets = Array.from({ length: matches }, (_, match) => {
    let net = 0;
    const [bot, opponent] = [makeBot(`bot ${match}`), createRung(rung, mode, `${rung} ${match}`)];
    for (let played = 0; played < THROWS; played++) {
      const [own, theirs] = [bot.choose(), opponent.choose()];
      net += score(own, theirs);
      bot.observe(own, theirs);
      opponent.observe(theirs, own);
    }
    return net;
  });
  return estimate(nets);
}

export const markFor = (mode, makeBot, matches) =>
  markOf(
    RUNG_NAMES.map((rung) => scoreAgainst(rung, mode, makeBot, matches)),
    THROWS,
  );
