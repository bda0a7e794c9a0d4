import { draftOf } from '../../../app/draft/draft.ts';
import { withoutArrivals } from '../../../app/draft/standing.ts';
import { clubLevelIdOf, findLevel } from '../../../app/levels.ts';
import { otherTitles } from '../../../i18n/terminal.ts';
import { classicLevel, type Level } from '../../../lawn/level/level.ts';
import { parseLevel } from '../../../lawn/level/parse.ts';
import { converse } from '../../conversation.ts';
import { usageFailure } from '../../failure.ts';
import { confirm } from '../../questions.ts';
import type { Terminal } from '../../terminal.ts';
import { CHECKED_SEED, type Target, targetArgument, targetOf } from '../level-target.ts';
import { exists } from '../sources.ts';
import { EditorDialogue } from './dialogue.ts';
import { LevelFile } from './level-file.ts';

/** Edits a file or one of the player's own levels, or starts one. */
export async function editLevel(terminal: Terminal, typed: string, options: { readonly seed?: string }): Promise<void> {
  const words = terminal.words.editor;
  const target = exists(typed) ? { path: typed, name: typed } : targetOf(terminal, typed);
  const file = await LevelFile.open(terminal, target);
  if (file.text === null) {
    // A new level of that name would hide it.
    const isBuiltIn = target.path === undefined && (await findLevel(terminal, typed, otherTitles)).ok;
    if (clubLevelIdOf(typed) !== undefined) throw usageFailure(words.published(targetArgument(target)));
    if (isBuiltIn) throw usageFailure(words.builtIn(targetArgument(target)));
    return edit(terminal, file, undefined, options.seed);
  }

  const level = terminal.unwrap(parseLevel(file.text, target.path ?? `${target.name}.xml`));
  const hasComments = terminal.isInteractive && file.text.includes('<!--');
  if (!hasComments || (await confirm(terminal, words.askLoseComments, false))) {
    await edit(terminal, file, level, options.seed);
  }
}

/** Starts from an empty lawn, whatever the target holds. */
export async function editNewLevel(terminal: Terminal, target: Target): Promise<void> {
  await edit(terminal, await LevelFile.open(terminal, target));
}

function edit(terminal: Terminal, file: LevelFile, level?: Level, seed = CHECKED_SEED): Promise<void> {
  const draft = level ? draftOf(level, seed) : withoutArrivals(draftOf(classicLevel(file.target.name, [1]), seed));
  return converse(terminal, new EditorDialogue(terminal, file, { draft, wave: 0 }));
}
