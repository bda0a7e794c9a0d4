import type { Draft } from '../../../app/draft/draft.ts';
import { printable } from '../../../i18n/format.ts';
import { LEVEL_DEFAULTS } from '../../../lawn/level/level.ts';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../../lawn/roster.ts';
import { startOf } from '../../../lawn/state.ts';
import { view } from '../../../lawn/view.ts';
import { glossary } from '../../layout.ts';
import type { Terminal } from '../../terminal.ts';
import { boardAbove, brief } from '../position.ts';
import { plantsText, zombiesText } from '../reference.ts';
import type { Work } from './edits.ts';

/** Waves listed on each side of the one being worked on. */
const WAVES_AROUND = 1;

/** The lawn as the level begins, its settings and its waves, and then `footing`. */
export function draftText(terminal: Terminal, { draft, wave }: Work, footing: readonly string[]): string[] {
  const { words, paint, wrap } = terminal;
  const editor = words.editor;
  const { name, author, tip, mowers, planted } = draft;
  const standing = draft.standing.map((zombie) => ({ ...zombie, health: Number(zombie.health) }));
  const start = startOf({ ...LEVEL_DEFAULTS, name, mowers, planted, standing, waves: [[]] });
  const near = [...draft.waves.keys()].filter((index) => Math.abs(index - wave) <= WAVES_AROUND);
  return [
    '',
    ...wrap(words.garden.title(printable(name))).map(paint.green),
    ...boardAbove(terminal, view(start), [
      ...wrap(editor.settings(draft)).map(paint.bold),
      ...wrap(editor.offer(draft.plants.map((type) => words.lawn.plants[type])), 2),
      ...(author ? brief(terminal, words.garden.author(printable(author))) : []),
      ...(tip ? brief(terminal, words.garden.tip(printable(tip))) : []),
      ...near.flatMap((index) =>
        brief(terminal, waveText(terminal, draft, index)).map(index === wave ? paint.yellow : paint.dim),
      ),
      ...footing,
    ]),
  ];
}

export function wavesText(terminal: Terminal, draft: Draft): string[] {
  return [...draft.waves.keys()].flatMap((index) => terminal.wrap(waveText(terminal, draft, index), 2));
}

export function allTypesText(terminal: Terminal): string[] {
  return [...plantsText(terminal, PLANT_TYPES), '', ...zombiesText(terminal, ZOMBIE_TYPES)];
}

export function helpText({ words, width, wrap }: Terminal): string[] {
  const { help, typing } = words.editor;
  return [...glossary(help, width), '', ...wrap(typing)];
}

function waveText({ words }: Terminal, { waves }: Draft, index: number): string {
  const editor = words.editor;
  const wave = waves[index];
  const contents =
    wave?.kind === 'classic'
      ? [editor.classicWave(Number(wave.size))]
      : (wave?.zombies ?? []).map((entry) => editor.entry(words.lawn.zombies[entry.type], entry));
  return editor.wave(index + 1, waves.length, contents);
}
