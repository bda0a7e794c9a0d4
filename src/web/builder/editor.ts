// The builder's state. It outlives the screen, so that undo still reaches back after a play-test.

import { batch, computed, signal } from '@preact/signals';
import { levelOf } from '../../app/draft/check.ts';
import { type Draft, draftOf, needsFullView } from '../../app/draft/draft.ts';
import { advance, redone, type Timeline, timelineOf, undone } from '../../app/draft/timeline.ts';
import { freshSeed } from '../../core/ids.ts';
import type { Tile } from '../../lawn/board.ts';
import { classicLevel, type Level } from '../../lawn/level/level.ts';
import { href, navigate, route } from '../shell/router.ts';
import { rememberedChoice } from '../shell/settings.ts';
import { shellWords } from '../shell/words.ts';
import { isStorageRefused } from '../store/status.ts';
import { announce, toast } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { builderWords } from '../workshop-words.ts';
import { keepDraft, keepDraftSoon, latestDraft, unsavedDrafts } from './draft-storage.ts';
import { startWork, type Work } from './kept-drafts.ts';

const FIRST_WAVES = [5, 10, 15];

/** It is first made as this module loads, before the builder's own words have come. */
function blankDraft(): Draft {
  return draftOf(classicLevel(shellWords.value.untitled, FIRST_WAVES), freshSeed());
}

/** After a reload, undo still leads back to the unsaved draft that this one took the place of. */
function firstTimeline(): Timeline<Work> {
  const latest = latestDraft() ?? startWork(blankDraft());
  return { ...timelineOf(latest), past: unsavedDrafts.value.filter(({ sheet }) => sheet.id === latest.sheet.replaced) };
}

const timeline = signal(firstTimeline());
const chosenWave = signal(0);

export const VIEWS = ['simple', 'full'] as const;
export const view = rememberedChoice('builderView', VIEWS, 'simple');
/** The tile of the lawn that was last touched. */
export const lawnCursor = signal<Tile>({ x: 0, y: 0 });
export const work = computed(() => timeline.value.present);
export const draft = computed(() => work.value.draft);
export const checked = computed(() => levelOf(draft.value));
export const canUndo = computed(() => timeline.value.past.length > 0);
export const canRedo = computed(() => timeline.value.future.length > 0);
/** The wave that the full view shows, and whose page the simple view shows. */
export const waveIndex = computed(() => Math.max(0, Math.min(chosenWave.value, draft.value.waves.length - 1)));

export function showWave(index: number): void {
  chosenWave.value = index;
}

export function edit(change: (draft: Draft) => Draft, typingIn?: string): void {
  const changed = change(draft.value);
  if (changed !== draft.value) setTimeline(advance(timeline.value, { ...work.value, draft: changed }, typingIn));
}

export function undo(): void {
  if (canUndo.value) travel(undone(timeline.value), builderWords.value.undone);
}

export function redo(): void {
  if (canRedo.value) travel(redone(timeline.value), builderWords.value.redone);
}

/** Also turns to the wave that changes, so that nothing is undone out of sight. */
function travel(to: Timeline<Work>, news: string): void {
  playSound('undo');
  announce(news);
  const changed = to.present.draft.waves.findIndex((wave, index) => wave !== draft.value.waves[index]);
  batch(() => {
    setTimeline(to);
    if (changed >= 0) showWave(changed);
  });
}

export function startAfresh(): void {
  takeUp(startWork(blankDraft(), '', work.value.sheet), builderWords.value.started);
}

interface Origin {
  readonly seed?: string | undefined;
  /** Of the level in "My levels" that is being opened. */
  readonly fingerprint?: string;
}

export function openLevel(level: Level, { seed, fingerprint = '' }: Origin = {}): void {
  const opened = draftOf(level, seed ?? seedFor(fingerprint));
  takeUp(startWork(opened, fingerprint, work.value.sheet), builderWords.value.opened(level.name));
}

export function reopenDraft(kept: Work): void {
  takeUp(kept.sheet.id === work.value.sheet.id ? work.value : kept, builderWords.value.opened(kept.draft.name));
}

/** Shows other work in place of the draft, from any screen. That can be undone like any change. */
function takeUp(other: Work, news: string): void {
  const { sheet, draft: left } = work.value;
  const isSetAside = other.sheet !== sheet && left !== sheet.safe;
  batch(() => {
    setTimeline(advance(timeline.value, other));
    showWave(0);
    if (needsFullView(other.draft)) view.value = 'full';
  });
  if (route.value.screen !== 'builder') navigate(href('builder'));
  toast(isSetAside ? `${news} ${builderWords.value.setAside}` : news);
}

/** A level's file has no seed. The one that the draft has checked and play-tested it with is the best there is. */
export function seedFor(fingerprint: string): string {
  const { basedOn, safe } = work.value.sheet;
  return fingerprint !== '' && fingerprint === basedOn ? (safe ?? draft.value).seed : freshSeed();
}

export function noteSaved({ sheet, draft: saved }: Work, fingerprint: string): void {
  sheet.basedOn = fingerprint;
  if (!isStorageRefused.value) sheet.safe = saved;
  keepDraft(work.value);
}

function setTimeline(next: Timeline<Work>): void {
  const left = work.value;
  timeline.value = next;
  if (next.present.sheet === left.sheet) keepDraftSoon(next.present);
  else for (const kept of [left, next.present]) keepDraft(kept);
}
