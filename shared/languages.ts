/** Each language that has a catalogue in `locales/`, with its name in that language. */
// eslint-disable-next-line lingui/no-unlocalized-strings -- readers look for their language by its own name
export const languageNames = { en: 'English', 'zh-CN': '简体中文' } as const;

export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames) as Language[];

/** English with accents and longer words. It shows text that is not a message, or has no room to grow. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** Reads a tag as browsers and shells write it: `zh-CN`, `zh-Hans`, `zh` and `zh_CN.UTF-8` are all Chinese. */
export function findLanguage(tag: string): Language | undefined {
  const baseOf = (text: string): string => text.toLowerCase().split(/[-_.]/, 1)[0];
  return languages.find((language) => baseOf(language) === baseOf(tag));
}

/** The first of the user's languages that has a catalogue, or else English. */
export function bestLanguage(preferred: readonly string[]): Language {
  return preferred.map(findLanguage).find(Boolean) ?? 'en';
}
