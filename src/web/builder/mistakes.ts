import type { DraftMistake } from '../../app/draft/check.ts';
import { say } from '../../i18n/format.ts';
import type { Level } from '../../lawn/level/level.ts';
import { toast } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { describeProblem, gameWords } from '../words.ts';
import { builderWords } from '../workshop-words.ts';
import { checked, draft, lawnCursor, showWave, view } from './editor.ts';

function subjectOf(at: DraftMistake['at']): string {
  const subjects: Readonly<Record<string, string>> = builderWords.value.subjects;
  const { health, size } = builderWords.value.subjects;
  return standingIndexOf(at) === undefined ? (subjects[at] ?? size) : health;
}

function standingIndexOf(at: DraftMistake['at']): number | undefined {
  const [, index] = /^health (\d+)$/.exec(String(at)) ?? [];
  return index === undefined ? undefined : Number(index);
}

function inWords({ at, cause }: DraftMistake): string {
  if (cause.code === 'bad-name') return describeProblem(cause);
  return say(gameWords.value.levelMistakes, 'field' in cause ? { ...cause, field: subjectOf(at) } : cause);
}

export function allMistakes(): readonly DraftMistake[] {
  return checked.value.ok ? [] : checked.value.error.mistakes;
}

/** What is wrong in one place of the draft, in words. */
export function mistakeAt(at: DraftMistake['at']): string | undefined {
  const mistake = allMistakes().find((one) => one.at === at);
  return mistake && inWords(mistake);
}

/** Does something with the draft's level. If the draft has mistakes, the player is taken to the first instead. */
export function withLevel(use: (level: Level) => void): void {
  if (checked.value.ok) use(checked.value.value);
  else showFirstMistake();
}

export function showFirstMistake(): void {
  const [first] = allMistakes();
  if (!first) return;
  const { at } = first;
  const zombie = draft.value.standing[standingIndexOf(at) ?? -1];
  if (zombie) lawnCursor.value = { x: zombie.x, y: zombie.y };
  if (typeof at === 'number') showWave(at);
  else if (at === 'waveCount') view.value = 'simple';
  else if (at !== 'name' && at !== 'waves') view.value = 'full';
  playSound('refuse');
  toast(inWords(first), 'problem');
  requestAnimationFrame(() => {
    document.querySelector('.builder .problem')?.scrollIntoView({ block: 'center' });
    document.querySelector<HTMLElement>('.builder [aria-invalid="true"]')?.focus();
  });
}
