import { language } from './settings.ts';

export function formatTime(time: number): string {
  // The browser knows the region, and with it the order of day and month.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value;
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
