import { InvalidArgumentError, Option } from 'commander';
import { parseArgs } from 'node:util';
import { activateLanguage } from '../electron/files/catalogues.ts';
import { findLanguage, languages, PSEUDO_LANGUAGE } from '../shared/languages.ts';
import { t } from '../shared/messages.ts';

/**
 * Reads `--lang` before commander does, as the help is translated while the commands are defined. The system's language
 * is not followed, because programs read this output.
 */
export function activateRequestedLanguage(): void {
  const { values } = parseArgs({ options: { lang: { type: 'string' } }, strict: false });
  activateLanguage(findLanguage(String(values.lang)) ?? 'en');
}

export function languageOption(): Option {
  const description = t('the language of all sentences: {languages}; English by default', { languages });
  return new Option('--lang <language>', description).argParser(parseLanguage);
}

function parseLanguage(tag: string): string {
  if (tag === PSEUDO_LANGUAGE) return tag;
  const language = findLanguage(tag);
  if (!language) throw new InvalidArgumentError(t('It must be one of {languages}.', { languages }));
  return language;
}
