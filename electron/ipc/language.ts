import type { languageRequests } from '../../ipc/language.ts';
import { EditorWindow } from '../editor-window.ts';
import { chooseLanguage, languageSetting } from '../language.ts';
import type { Handlers } from './handlers.ts';

export const languageHandlers: Handlers<typeof languageRequests> = {
  readLanguage: languageSetting,

  chooseLanguage(choice) {
    const saved = chooseLanguage(choice);
    for (const window of EditorWindow.all) window.send('languageChanged', languageSetting());
    return saved;
  },
};
