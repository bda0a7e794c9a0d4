import { campaignIdOf } from '../../app/campaign.ts';
import { generatedChoice } from '../../app/fresh-levels.ts';
import { builtInChoice, type LevelChoice, ownLevel } from '../../app/levels.ts';
import { orElse, orProblem } from '../../app/store.ts';
import { freshSeed } from '../../core/ids.ts';
import { findName } from '../../core/names.ts';
import { suggestWord } from '../../core/words.ts';
import { BUILT_IN_IDS, DEFAULT_LEVEL_ID } from '../../lawn/built-in.ts';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import { type Level, zombieCount } from '../../lawn/level/level.ts';
import type { Reply } from '../conversation.ts';
import { Failure } from '../failure.ts';
import { completing } from '../input.ts';
import { withProgressBar } from '../progress-line.ts';
import { ask, declineIfQuit } from '../questions.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

interface ListedLevel {
  /** What `--level` takes. */
  readonly name: string;
  readonly kind: 'classic' | 'campaign' | 'own';
  readonly title: string;
  /** Null for a file with mistakes. */
  readonly waves: number | null;
  readonly zombies: number | null;
}

export async function listLevels(terminal: Terminal): Promise<void> {
  const levels = await findLevels(terminal);
  await terminal.report(levels, () => levelsText(terminal, levels));
}

export async function levelsReply(terminal: Terminal): Promise<Reply> {
  const levels = await findLevels(terminal);
  const lines = await levelsText(terminal, levels);
  return { json: { levels }, text: () => lines };
}

/** Asks a person which level to play: one that is listed, a fresh one, a file or a share code. */
export async function askLevel(terminal: Terminal): Promise<LevelChoice> {
  const { levels: words } = terminal.words;
  const levels = await findLevels(terminal);
  terminal.print(
    await levelsText(
      terminal,
      levels.filter(({ kind }) => kind !== 'campaign'),
    ),
  );
  terminal.print(terminal.wrap(words.otherLevels(DIFFICULTIES)));

  const read = async (answer: string): Promise<LevelChoice> => {
    declineIfQuit(answer);
    const difficulty = DIFFICULTIES.find((word) => word === answer.toLowerCase());
    if (!difficulty) return openPasted(terminal, answer || DEFAULT_LEVEL_ID);
    return withProgressBar(terminal.stdio, words.growing, (onProgress) =>
      generatedChoice(difficulty, freshSeed(), onProgress),
    );
  };
  const names = [...levels.map(({ name }) => name), ...DIFFICULTIES];
  return ask(terminal, `${words.askLevel} [${DEFAULT_LEVEL_ID}]`, read, completing(names));
}

/** A code that mail has broken into lines arrives a line at a time. */
async function openPasted(terminal: Terminal, firstLine: string): Promise<LevelChoice> {
  for (let pasted = firstLine; ; ) {
    try {
      return await openLevel(terminal, pasted);
    } catch (error) {
      const { problem } = terminal.asFailure(error);
      const isCutShort = problem.code === 'bad-code' && 'fault' in problem && problem.fault === 'damaged';
      const rest = isCutShort && (await ask(terminal, terminal.words.levels.askRestOfCode, (line) => line));
      if (!rest) throw error;
      declineIfQuit(rest);
      pasted += rest;
    }
  }
}

export async function deleteLevel(terminal: Terminal, typed: string): Promise<void> {
  const names = await terminal.store.listLevels();
  const name = findName(names, typed);
  if (name === undefined)
    throw new Failure({ code: 'no-such-level' }, terminal.words.levels.notYours(typed, suggestWord(typed, names)));
  await terminal.store.deleteLevel(name);
  await terminal.report({ ok: true, deleted: name }, () => terminal.words.shell.deleted(name));
}

async function findLevels(terminal: Terminal): Promise<ListedLevel[]> {
  const listed = (name: string, kind: ListedLevel['kind'], level?: Level): ListedLevel => ({
    name,
    kind,
    title: level?.name ?? name,
    waves: level ? level.waves.length : null,
    zombies: level ? zombieCount(level) : null,
  });
  const levels = BUILT_IN_IDS.map((id) => {
    const { level, source } = builtInChoice(id);
    return listed(id, campaignIdOf(source) ? 'campaign' : 'classic', level);
  });
  for (const name of await orElse(terminal, [], (store) => store.listLevels())) {
    // One file that can't be read doesn't hide the rest.
    const found = await orProblem(() => ownLevel(terminal.store, name));
    if (!found.ok) terminal.warn(terminal.failure(found.error).message);
    levels.push(listed(name, 'own', found.ok && found.value?.ok ? found.value.value.level : undefined));
  }
  return levels;
}

function levelsText(terminal: Terminal, levels: readonly ListedLevel[]): Promise<string[]> {
  const { levels: words } = terminal.words;
  const rows = levels.map(({ name, kind, waves, zombies }) => [
    name,
    waves === null ? words.broken : words.kinds[kind],
    waves ?? 0,
    zombies ?? 0,
  ]);
  return table(terminal, [words.level, words.kind, words.waves, words.zombies], rows);
}
