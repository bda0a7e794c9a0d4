export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of the first of these locales (`it_IT.UTF-8`, `en-GB`…) that is one of ours; English if none is. */
export function languageOf(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
