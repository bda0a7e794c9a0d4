// A member's finished games go to their clubs by themselves.
import { type Finished, gameFor, isPlayedBy } from '../../app/club/finished-games.ts';
import type { Flush } from '../../app/club/outbox.ts';
import { nameKey } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import type { Terminal } from '../terminal.ts';
import { Keyring, type Membership } from './keyring.ts';
import { Visit } from './visit.ts';
import { causeOf } from './words.ts';

/** A command that ends as its game does gives a club this long to answer. A game that is cut off waits like any other. */
const GRACE_MILLISECONDS = 1_000;

export async function sendFinished(terminal: Terminal, finished: Finished, leaving: AbortSignal): Promise<void> {
  try {
    const keyring = await Keyring.open(terminal);
    const members = membersWhoAre(finished.player, await keyring.find());
    const game = members.length > 0 && (await gameFor(terminal, finished));
    if (!game) return;
    const signal = onceGraceIsOver(leaving);
    signal.addEventListener('abort', () => terminal.services.dropRequests?.());
    await Promise.all(
      members.map(async (membership) => {
        const visit = new Visit(terminal, keyring, membership);
        await (await visit.outbox()).add(game);
        const flush = await visit.sendWaiting(signal);
        if (terminal.isInteractive && !leaving.aborted) terminal.input.interject(flushText(visit, flush, game.attempt));
      }),
    );
  } catch (error) {
    terminal.warnOnce(terminal.asFailure(error).message);
  }
}

/** Where several people have joined, nothing says which of them the guest is. */
function membersWhoAre(player: Player, memberships: readonly Membership[]): Membership[] {
  const members = memberships.filter(({ role }) => role !== 'guest');
  const isShared = new Set(members.map(({ name }) => nameKey(name))).size > 1;
  return player === null && isShared ? [] : members.filter((member) => isPlayedBy(member, player));
}

function onceGraceIsOver(leaving: AbortSignal): AbortSignal {
  const cutOff = new AbortController();
  const abort = (): void => cutOff.abort();
  setTimeout(() => (leaving.aborted ? abort() : leaving.addEventListener('abort', abort)), GRACE_MILLISECONDS).unref();
  return cutOff.signal;
}

function flushText({ terminal, words }: Visit, { deliveries, waiting, problem }: Flush, attempt: string): string[] {
  const { game, answer } = deliveries.findLast((delivery) => delivery.game.attempt === attempt) ?? {};
  const isRanked = answer?.ok && (answer.value.won || game?.board.startsWith('endless:')) && !game?.hinted;
  const notes = [
    ...(game && isRanked && answer.value.rank !== null ? [words.lawn.rank(answer.value.rank, game.board)] : []),
    ...(problem ? [`${causeOf(terminal, problem)} ${words.lawn.waiting(waiting)}`] : []),
  ];
  return notes.flatMap((note) => terminal.wrap(note)).map(terminal.paint.cyan);
}
