import { app } from 'electron';
import { languageChoiceSchema, type LanguageChoice, type LanguageSetting } from '../ipc/language.ts';
import { bestLanguage, findLanguage, PSEUDO_LANGUAGE } from '../shared/languages.ts';
import { currentLanguage } from '../shared/messages.ts';
import { join } from '../shared/paths.ts';
import { activateLanguage, catalogueOf } from './files/catalogues.ts';
import { readRecord, writeRecord } from './files/records.ts';

const file = join(app.getPath('userData'), 'language.json');

let choice: LanguageChoice = 'system';

/** `requested` is the value of `--lang`. It holds for this run, and leaves the saved setting as it is. */
export async function loadLanguage(requested = ''): Promise<void> {
  apply(findLanguage(requested) ?? (await readRecord(file, languageChoiceSchema)) ?? 'system');
  if (requested === PSEUDO_LANGUAGE) activateLanguage(requested);
}

/** Takes effect at once, even if the setting then cannot be saved. */
export function chooseLanguage(chosen: LanguageChoice): Promise<void> {
  apply(chosen);
  return writeRecord(file, chosen);
}

export function languageSetting(): LanguageSetting {
  const language = currentLanguage();
  return { choice, language, catalogue: catalogueOf(language) };
}

function apply(chosen: LanguageChoice): void {
  choice = chosen;
  activateLanguage(chosen === 'system' ? bestLanguage(app.getPreferredSystemLanguages()) : chosen);
}
