import { bestLanguage, type Language } from '../../shared/languages.ts';
import { setLanguage, type Catalogue } from '../../shared/messages.ts';
import { Store } from '../state/store.ts';

const STORAGE_KEY = 'tilewright-language';

/** The build puts them in the page. */
const catalogues = JSON.parse(document.getElementById('catalogues')?.textContent ?? '{}') as Record<
  Language,
  Catalogue
>;

export const pageLanguage = new Store<{ language: Language }>({ language: 'en' });

/** The tester's last choice, or else the language of their browser. */
export function startLanguage(): void {
  activate(bestLanguage([withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? '', ...navigator.languages]));
}

export function chooseLanguage(language: Language): void {
  withStorage((storage) => storage.setItem(STORAGE_KEY, language));
  activate(language);
}

function activate(language: Language): void {
  setLanguage(language, catalogues[language]);
  pageLanguage.set({ language });
}

/** Where the browser forbids storage, a choice lasts until the page closes. */
function withStorage<Result>(access: (storage: Storage) => Result): Result | undefined {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}
