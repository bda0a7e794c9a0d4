// What this browser remembers about how to play. Games and results are in the store.
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { languageOf } from '../../i18n/language.ts';

const PREFIX = 'rpz.';

type Kept = string | number | boolean;

/** A signal that survives a reload. `read` is given what was kept, or null; without storage it just isn't kept. */
export function remembered<T extends Kept>(key: string, read: (kept: string | null) => T): Signal<T> {
  const name = PREFIX + key;
  const setting = signal(read(unlessRefused(() => localStorage.getItem(name))));
  let isChosen = false;
  setting.subscribe((value) => {
    // A default isn't kept, so it goes on following the system.
    if (isChosen) unlessRefused(() => localStorage.setItem(name, String(value)));
    isChosen = true;
  });
  return setting;
}

/** The same, and it follows what other tabs make of it. */
export function rememberedByAll<T extends Kept>(key: string, read: (kept: string | null) => T): Signal<T> {
  const setting = remembered(key, read);
  addEventListener('storage', (event) => {
    // Not the event's value, which may be stale by now: it would be written back, and two tabs would trade it for ever.
    if (event.key === PREFIX + key) setting.value = read(localStorage.getItem(event.key));
  });
  return setting;
}

/** One of a list, or else the usual one. */
export function rememberedChoice<T extends string>(key: string, options: readonly T[], usual: NoInfer<T>): Signal<T> {
  return remembered(key, (kept) => options.find((option) => option === kept) ?? usual);
}

export function setterOf<T>(choice: Signal<T>): (value: T) => void {
  return (value) => {
    choice.value = value;
  };
}

/** Some browsers throw at the mere mention of their storage. */
export function unlessRefused<T>(useStorage: () => T): T | null {
  try {
    return useStorage();
  } catch {
    return null;
  }
}

/** Whether a media query holds, as it changes. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersStillness = media('(prefers-reduced-motion: reduce)');

export const language = remembered('language', (kept) => languageOf(kept ? [kept] : navigator.languages));
export const muted = remembered('muted', (kept) => kept === 'true');
/** Who is playing; empty for the guest. */
export const playerName = remembered('player', (kept) => kept ?? '');

const chosenTheme = remembered('theme', (kept) => (kept === 'light' || kept === 'dark' ? kept : 'system'));
const prefersDark = media('(prefers-color-scheme: dark)');
export const isDark = computed(() =>
  chosenTheme.value === 'system' ? prefersDark.value : chosenTheme.value === 'dark',
);

export function toggleTheme(): void {
  chosenTheme.value = isDark.value ? 'light' : 'dark';
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
