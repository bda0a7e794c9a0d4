/** Each has the folder of that name, beside this file. */
export const LANGUAGE_NAMES = {
  en: 'English',
  it: 'Italiano',
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The language of the first of these locales (`it_IT.UTF-8`, `en-GB`…) that is one of ours; English if none is. */
export function languageOf(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}

/** One file of every language's folder, as `import.meta.glob` finds them. */
export type Translations<T> = Readonly<Record<string, () => Promise<T>>>;

export function load<T>(translations: Translations<T>, language: Language): Promise<T> {
  return fileOf(translations, language)();
}

export function fileOf<T>(files: Readonly<Record<string, T>>, language: string): T {
  const [, file] = Object.entries(files).find(([path]) => path.split('/').at(-2) === language) ?? [];
  if (!file) throw new Error(`src/i18n/${language}/ lacks a file.`);
  return file;
}
