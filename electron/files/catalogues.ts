import { join } from 'node:path';
import PO from 'pofile';
import { PSEUDO_LANGUAGE } from '../../shared/languages.ts';
import { currentLanguage, setLanguage, type Catalogue } from '../../shared/messages.ts';
import { decodeText } from '../../shared/text.ts';
import { pseudoTranslation } from './pseudo-language.ts';
import { readBytes } from './read.ts';
import { resources } from './resources.ts';

const catalogues = new Map<string, Catalogue>([['en', {}]]);

export function catalogueOf(language: string): Catalogue {
  const catalogue = catalogues.get(language) ?? readCatalogue(language);
  catalogues.set(language, catalogue);
  return catalogue;
}

/** Makes it the language of this thread, and of the tasks that this thread gives to a ThreadPool. */
export function activateLanguage(language: string): void {
  if (language !== currentLanguage()) setLanguage(language, catalogueOf(language));
}

function readCatalogue(language: string): Catalogue {
  const isPseudo = language === PSEUDO_LANGUAGE;
  const file = join(resources.locales, `${isPseudo ? 'en' : language}.po`);
  const { items } = PO.parse(decodeText(readBytes(file)));
  return Object.fromEntries(
    items.map(({ msgid, msgstr: [text] }) => [msgid, isPseudo ? pseudoTranslation(text) : text]),
  );
}
