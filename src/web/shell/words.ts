import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { firstScreen } from '../../i18n/en/first-screen.ts';
import { load, type Translations } from '../../i18n/language.ts';
import { language } from './settings.ts';

const fetchers: (() => Promise<void>)[] = [];

/** Words in the player's language. They are there once `fetchWords` has resolved, after the import that declared them. */
export function catalogue<T>(translations: Translations<T>): ReadonlySignal<T> {
  const words = signal<T>();
  fetchers.push(async () => {
    const chosen = language.peek();
    const fetched = await load(translations, chosen);
    if (chosen === language.peek() || !words.peek()) words.value = fetched;
  });
  return words as ReadonlySignal<T>;
}

export async function fetchWords(): Promise<void> {
  await Promise.all(fetchers.map((fetchOne) => fetchOne()));
}

/** A part of the page, once its words have come too. */
export async function withWords<T>(importing: Promise<T>): Promise<T> {
  const part = await importing;
  await fetchWords();
  return part;
}

const firstWords = catalogue(
  import.meta.glob<typeof firstScreen>('../../i18n/*/first-screen.ts', { import: 'firstScreen' }),
);
export const shellWords = computed(() => firstWords.value.shell);
export const homeWords = computed(() => firstWords.value.home);
export const keepingWords = computed(() => firstWords.value.keeping);
