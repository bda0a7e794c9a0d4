// Members who use the real client, and note everything that the club has acknowledged.
import { WebSocket } from 'ws';
import { clubClient, newKey } from '../../../src/app/club/client.ts';
import { DuelSession } from '../../../src/app/club/duel-session.ts';
import { NewsLine } from '../../../src/app/club/news.ts';
import { newId } from '../../../src/core/ids.ts';
import { pick } from '../../../src/core/random.ts';
import { GESTURES } from '../../../src/rps/gestures.ts';
import { must } from '../../support/club.ts';
import { onPublished, PEA, smallLevel } from '../samples.ts';

export async function newMember(url, name, signal) {
  const client = clubClient({ url, key: newKey() }, { patience: Infinity, signal });
  const news = new NewsLine(client, WebSocket);
  // The proxy's faults are in requests, so the first seat throws by those.
  if (name.startsWith('First')) news.throw = async () => null;
  return { ...client, ...(await must(client.join({ name }))), news };
}

/** Throws until the duel is over, learning of the rival's throws only as a front end does. Gives its own. */
async function playSeat(member, duel, random, onThrow) {
  const session = new DuelSession(member, member.news, duel);
  const thrown = [];
  try {
    while (session.duel.status === 'playing') {
      const gesture = pick(random, GESTURES);
      await must(session.throw(gesture));
      thrown.push(gesture);
      await onThrow();
      await must(session.until(({ rounds }) => rounds >= thrown.length));
    }
  } finally {
    session.close();
  }
  return thrown;
}

/** A new duel, or the rematch of `earlier`, which both ask for at once. */
export async function playDuel(pair, earlier, random, onThrow) {
  const [first, second] = pair;
  const id = newId();
  const seats = earlier
    ? await Promise.all(pair.map((member) => must(member.rematch({ id: earlier.id }))))
    : [
        await must(first.createDuel({ id, mode: 'extra', bestOf: pick(random, [1, 3, 5]), pace: 'live' })),
        await must(second.takeSeat({ id })),
      ];
  const throws = await Promise.all(pair.map((member, seat) => playSeat(member, seats[seat], random, onThrow)));
  return { id: seats[0].id, pair, throws };
}

/** Gives whether it was won. */
export async function tryLevel(member, level, random) {
  const game = onPublished(level, smallLevel(), random.below(2) === 0 ? [PEA] : []);
  return (await must(member.sendGame(game))).won;
}
