import { findPlayer, type Profile, profileOf } from '../app/players.ts';
import { parseNewName } from '../core/names.ts';
import { suggestWord } from '../core/words.ts';
import { OPPONENT_NAMES } from '../rps/opponents/opponent.ts';
import { Failure, usageFailure } from './failure.ts';
import { confirm } from './questions.ts';
import { tallyText } from './rps/text.ts';
import type { Terminal } from './terminal.ts';
import { nameOf } from './who.ts';

/** One player's statistics or, without a name, who there is. */
export async function showPlayer(terminal: Terminal, typed: string | undefined): Promise<void> {
  const { store, words } = terminal;
  if (typed === undefined) {
    const names = await store.listPlayers();
    return terminal.report(names, () =>
      names.length > 0 ? names.map((name) => nameOf(terminal, name, names)) : words.records.nobodyYet,
    );
  }
  const profile = await profileOf(store, await existing(terminal, typed));
  await terminal.report(profile, () => profileText(terminal, profile));
}

export async function renamePlayer(terminal: Terminal, typed: string, to: string): Promise<void> {
  const { records } = terminal.words;
  const allowed = parseNewName(to);
  if (!allowed.ok) throw usageFailure(terminal.failure(allowed.error).message);
  const from = await existing(terminal, typed);
  if ((await terminal.store.renamePlayer(from, to)) === 'name-taken') {
    throw new Failure({ code: 'name-taken' }, records.nameTaken(to));
  }
  await terminal.report({ ok: true, name: to }, () => records.renamed(from, to));
}

export async function removePlayer(terminal: Terminal, typed: string, isSure: boolean): Promise<void> {
  const { records } = terminal.words;
  const name = await existing(terminal, typed);
  if (terminal.isInteractive && !isSure && !(await confirm(terminal, records.askRemove(name), false))) return;
  await terminal.store.removePlayer(name);
  await terminal.report({ ok: true, name }, () => records.removed(name));
}

export async function forgetPlayer(terminal: Terminal, typed: string): Promise<void> {
  const name = await existing(terminal, typed);
  await terminal.store.forgetThrows(name);
  await terminal.report({ ok: true, name }, () => terminal.words.match.forgotten(name));
}

export function profileText(terminal: Terminal, { name, rps, lawn, rounds }: Profile): string[] {
  const { words, paint } = terminal;
  const against = OPPONENT_NAMES.flatMap((opponent) => {
    const count = rps.against[opponent];
    return count ? `    ${words.records.against(words.rps.opponents[opponent].name, count)}` : [];
  });
  return [
    paint.bold(nameOf(terminal, name)),
    `  ${words.records.matches(rps)}`,
    ...against,
    `  ${tallyText(terminal, rounds)}`,
    `  ${words.records.lawnGames(lawn)}`,
  ];
}

async function existing({ store, words }: Terminal, typed: string): Promise<string> {
  const name = await findPlayer(store, typed);
  if (name !== undefined) return name;
  const nearest = suggestWord(typed, await store.listPlayers());
  throw new Failure({ code: 'no-such-player' }, words.records.noSuchPlayer(typed, nearest));
}
