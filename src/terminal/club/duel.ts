import { allRows } from '../../app/club/client.ts';
import type { Duel } from '../../app/club/duels.ts';
import { isClubId } from '../../app/club/fields.ts';
import { parseLink } from '../../app/club/links.ts';
import { newId } from '../../core/ids.ts';
import { DEFAULT_MODE, type Mode } from '../../rps/gestures.ts';
import { DEFAULT_BEST_OF } from '../../rps/match.ts';
import { SHORT_ID } from '../continuing.ts';
import { converse } from '../conversation.ts';
import { Failure, usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { DuelDialogue } from './duel-dialogue.ts';
import { Door } from './joining.ts';
import { Keyring, type MemberOptions } from './keyring.ts';
import { Visit } from './visit.ts';
import { clubWords } from './words.ts';

export interface DuelOptions extends MemberOptions {
  readonly mode?: Mode;
  readonly bestOf?: number;
  readonly leisure?: boolean;
  readonly rematch?: boolean;
}

interface Seat {
  readonly visit: Visit;
  readonly duel: Duel;
}

/** Makes a duel, or goes to the one with this link or id. */
export async function playDuel(terminal: Terminal, typed: string | undefined, options: DuelOptions): Promise<void> {
  const { duel: words } = clubWords(terminal);
  const hasRules = [options.mode, options.bestOf, options.leisure].some((option) => option !== undefined);
  if (typed !== undefined && hasRules) throw usageFailure(words.rulesAreSet);
  if (typed === undefined && options.rematch) throw usageFailure(words.rematchOfWhat);

  const { visit, duel } = await (typed === undefined ? makeDuel(terminal, options) : sitDown(terminal, typed, options));
  const played = options.rematch ? await visit.ask(visit.club.rematch({ id: duel.id })) : duel;
  const dialogue = new DuelDialogue(visit, await visit.publicUrl(), played);
  try {
    await converse(terminal, dialogue);
  } finally {
    dialogue.close();
    terminal.services.dropRequests?.();
  }
}

async function makeDuel(terminal: Terminal, options: DuelOptions): Promise<Seat> {
  const { mode = DEFAULT_MODE, bestOf = DEFAULT_BEST_OF, leisure } = options;
  const visit = await Visit.open(terminal, options);
  const pace = leisure ? 'leisure' : 'live';
  return { visit, duel: await visit.ask(visit.club.createDuel({ id: newId(), mode, bestOf, pace })) };
}

async function sitDown(terminal: Terminal, typed: string, options: MemberOptions): Promise<Seat> {
  if (isClubId(typed)) {
    const visit = await Visit.open(terminal, options);
    return { visit, duel: await visit.ask(visit.club.takeSeat({ id: await wholeId(visit, typed) })) };
  }
  const link = parseLink(typed);
  if (link?.kind !== 'duel' || !isClubId(link.value)) {
    const { duel: words } = clubWords(terminal);
    const isToJoin = link?.kind === 'join' || link?.kind === 'sign-in';
    throw new Failure({ code: 'bad-link' }, isToJoin ? words.linkIsToJoin : words.notALink(typed));
  }
  // One's own link may have an address that only others can reach.
  const [known] = await (await Keyring.open(terminal)).find({ club: link.url });
  return (await Door.open(terminal, known?.url ?? link.url)).takeSeat(link.value, options.name);
}

/** Lists show only the start of an id. */
async function wholeId(visit: Visit, typed: string): Promise<string> {
  if (typed.length !== SHORT_ID) return typed;
  for (const show of ['open', 'finished'] as const) {
    const duels = await visit.ask(allRows((after) => visit.club.duels({ show, after })));
    const duel = duels.find(({ id }) => id.startsWith(typed));
    if (duel) return duel.id;
  }
  return typed;
}
