import { computed, type ReadonlySignal } from '@preact/signals';
import { pageShell as en } from '../../i18n/en/page-shell.ts';
import { pageShell as it } from '../../i18n/it/page-shell.ts';
import type { Language } from '../../i18n/language.ts';
import { language } from './settings.ts';

/** A catalogue in the player's language. Each group of screens has its own, which loads with it. */
export function translated<T>(catalogues: Readonly<Record<Language, T>>): ReadonlySignal<T> {
  return computed(() => catalogues[language.value]);
}

export const shellWords = translated({ en, it });
