import { computed } from '@preact/signals';
import type { workshop } from '../i18n/en/workshop.ts';
import { catalogue } from './shell/words.ts';

const words = catalogue(import.meta.glob<typeof workshop>('../i18n/*/workshop.ts', { import: 'workshop' }));
export const builderWords = computed(() => words.value.builder);
export const soundnessWords = computed(() => words.value.soundness);
export const labWords = computed(() => words.value.lab);
export const benchWords = computed(() => words.value.bench);
export const rungWords = computed(() => words.value.rungs);
