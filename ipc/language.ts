import { z } from 'zod';
import { languages } from '../shared/languages.ts';
import type { Catalogue } from '../shared/messages.ts';
import { request } from './request.ts';

export const languageChoiceSchema = z.enum(['system', ...languages]);

export type LanguageChoice = z.infer<typeof languageChoiceSchema>;

/** The setting, which all windows share, and the language that follows from it. */
export interface LanguageSetting {
  choice: LanguageChoice;
  language: string;
  catalogue: Catalogue;
}

export const languageRequests = {
  readLanguage: request(z.void()).returns<LanguageSetting>(),
  chooseLanguage: request(languageChoiceSchema).returns(),
};

export interface LanguageEvents {
  languageChanged: LanguageSetting;
}
