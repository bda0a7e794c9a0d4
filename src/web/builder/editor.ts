// The builder's state. It outlives the screen, so that undo still reaches back after a play-test.
import { batch, computed, signal } from '@preact/signals';
import { freshSeed } from '../../core/random.ts';
import { classicLevel, type Level } from '../../lawn/level/level.ts';
import { remembered } from '../shell/settings.ts';
import { announce } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { keepDraft, readKeptDraft } from './kept-draft.ts';
import { levelOf } from './model/check.ts';
import { type Draft, draftOf } from './model/draft.ts';
import { advance, redone, type Timeline, timelineOf, undone } from './model/timeline.ts';
import { builderWords } from './words.ts';

const FIRST_WAVES = [5, 10, 15];

export function blankLevel(): Level {
  return classicLevel(builderWords.value.untitled, FIRST_WAVES);
}

const kept = readKeptDraft();
const timeline = signal(timelineOf<Draft>(kept?.draft ?? draftOf(blankLevel(), freshSeed())));
const chosenWave = signal(0);
let basedOn = kept?.basedOn ?? '';

export const view = remembered('builderView', (chosen) => (chosen === 'full' ? 'full' : 'simple'));
export const draft = computed(() => timeline.value.present);
export const checked = computed(() => levelOf(draft.value));
export const canUndo = computed(() => timeline.value.past.length > 0);
export const canRedo = computed(() => timeline.value.future.length > 0);
/** The wave that the full view shows, and whose page the simple view shows. */
export const waveIndex = computed(() => Math.max(0, Math.min(chosenWave.value, draft.value.waves.length - 1)));

export function showWave(index: number): void {
  chosenWave.value = index;
}

export function edit(change: (draft: Draft) => Draft, typingIn?: string): void {
  setTimeline(advance(timeline.value, change(draft.value), typingIn));
}

export function undo(): void {
  if (canUndo.value) travel(undone(timeline.value), builderWords.value.undone);
}

export function redo(): void {
  if (canRedo.value) travel(redone(timeline.value), builderWords.value.redone);
}

/** Also turns to the wave that changes, so that nothing is undone out of sight. */
function travel(to: Timeline<Draft>, news: string): void {
  playSound('undo');
  announce(news);
  const changed = to.present.waves.findIndex((wave, index) => wave !== draft.value.waves[index]);
  batch(() => {
    setTimeline(to);
    if (changed >= 0) showWave(changed);
  });
}

/** Takes up another level in place of the draft. That can be undone like any change. */
export function openLevel(level: Level, fingerprint = ''): void {
  basedOn = fingerprint;
  batch(() => {
    edit(() => draftOf(level, freshSeed()));
    showWave(0);
    if (level.planted.length > 0 || level.waves.some(({ kind }) => kind === 'listed')) view.value = 'full';
  });
}

/** Whether saving over this file would replace only what the draft itself came from. */
export function isBasedOn(fingerprint: string): boolean {
  return fingerprint === basedOn;
}

export function noteSaved(fingerprint: string): void {
  basedOn = fingerprint;
  keepDraft({ draft: draft.value, basedOn });
}

function setTimeline(next: Timeline<Draft>): void {
  timeline.value = next;
  keepDraft({ draft: next.present, basedOn });
}
