import { setupI18n, type I18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

/** Something to tell the user. It is plain data, so it crosses threads, and becomes words only where it is shown. */
export interface Message {
  /**
   * The English text in ICU MessageFormat. Catalogues are keyed by it. Where one text has two meanings, a note for
   * translators tells them apart, and is never shown: `Start // the marker`.
   */
  readonly id: string;
  readonly values?: MessageValues;
}

/** A message, or a string that is shown as it is, such as a name that the user typed. */
export type Localizable = Message | string;

/** A list is joined with the language's commas. */
export type MessageValues = Readonly<Record<string, Localizable | number | readonly Localizable[]>>;

/** `id` must be a literal, so that `npm run messages` finds it. */
export function msg(id: string, values?: MessageValues): Message {
  return values ? { id, values } : { id };
}

/** Words in the user's language. */
export function translate(text: Localizable): string {
  if (typeof text === 'string' || text.values) return format(userLanguage, text);
  // The menus and the buttons ask for hundreds of these after every edit.
  const words = fixedTexts.get(text.id) ?? format(userLanguage, text);
  fixedTexts.set(text.id, words);
  return words;
}

/** Short for `translate(msg(id, values))`, for text that is shown at once. */
export function t(id: string, values?: MessageValues): string {
  return translate({ id, values });
}

/** Words for the library's callers, and for files that must not depend on the user's language. */
export function english(text: Localizable): string {
  return format(sourceLanguage, text);
}

/** Translations by id. A message without one stays in English. */
export type Catalogue = Record<string, string | CompiledMessage>;

/** Sets the language of this thread. Text that was already translated does not change. */
export function setLanguage(locale: string, catalogue: Catalogue = {}): void {
  userLanguage.loadAndActivate({ locale, messages: catalogue });
  fixedTexts.clear();
}

/** A tag such as `zh-CN`, for `Intl` and for `lang` attributes. */
export function currentLanguage(): string {
  return userLanguage.locale;
}

/** An id without its note for translators. */
export function sourceText(id: string): string {
  return id.split(' // ', 1)[0];
}

const compiled = new Map<string, CompiledMessage>();
const fixedTexts = new Map<string, string>();
const listFormats = new Map<string, Intl.ListFormat>();
const sourceLanguage = createTranslator();
const userLanguage = createTranslator();

function createTranslator(): I18n {
  return setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler((source) => {
    const message = compiled.get(source) ?? compileMessage(source);
    compiled.set(source, message);
    return message;
  });
}

function format(translator: I18n, text: Localizable): string {
  if (typeof text === 'string') return text;
  const values = Object.entries(text.values ?? {}).map(([name, value]): [string, string | number] => {
    if (typeof value === 'number') return [name, value];
    const words = [value].flat().map((part) => format(translator, part));
    return [name, protectEscapes(words.length === 1 ? words[0] : joinList(translator.locale, words))];
  });
  return translator._(text.id, Object.fromEntries(values), { message: sourceText(text.id) });
}

/** The narrow style has no "and": it gives "a, b, c" in English and "a、b、c" in Chinese. */
function joinList(locale: string, words: readonly string[]): string {
  const listFormat = listFormats.get(locale) ?? new Intl.ListFormat(locale, { style: 'narrow' });
  listFormats.set(locale, listFormat);
  return listFormat.format(words);
}

/** Lingui decodes `\x41` and `\u0041` in its result, which would damage a Windows path. */
function protectEscapes(text: string): string {
  return text.replaceAll('\\', '\\x5c');
}
