import { setupI18n, type I18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

/** Something to tell the user. It is plain data, so it crosses threads, and becomes words only where it is shown. */
export interface Message {
  /** The English text in ICU MessageFormat. Catalogues are keyed by it. */
  readonly id: string;
  readonly values?: MessageValues;
}

/** A message, or a string that is shown as it is, such as a name that the user typed. */
export type Localizable = Message | string;

/** A list is joined with commas. */
export type MessageValues = Readonly<Record<string, Localizable | number | readonly Localizable[]>>;

/** `id` must be a literal, so that `npm run messages` finds it. */
export function msg(id: string, values?: MessageValues): Message {
  return values ? { id, values } : { id };
}

/** Words in the user's language. */
export function translate(text: Localizable): string {
  return format(userLanguage, text);
}

/** Short for `translate(msg(id, values))`, for text that is shown at once. */
export function t(id: string, values?: MessageValues): string {
  return format(userLanguage, { id, values });
}

/** Words for the library's callers, and for files that must not depend on the user's language. */
export function english(text: Localizable): string {
  return format(sourceLanguage, text);
}

/** `catalogue` maps ids to translations. A message that it lacks stays in English. */
export function setLanguage(locale: string, catalogue: Record<string, string> = {}): void {
  userLanguage.loadAndActivate({ locale, messages: catalogue });
}

const compiled = new Map<string, CompiledMessage>();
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
    return [name, protectEscapes(words.join(', '))];
  });
  return translator._(text.id, Object.fromEntries(values));
}

/** Lingui decodes `\x41` and `\u0041` in its result, which would damage a Windows path. */
function protectEscapes(text: string): string {
  return text.replaceAll('\\', '\\x5c');
}
