import type { LanguageChoice, LanguageSetting } from '../../ipc/language.ts';
import { languageNames, languages } from '../../shared/languages.ts';
import { msg, setLanguage, type Localizable } from '../../shared/messages.ts';
import { perSession, type EditorCommand, type EditorSession } from './session.ts';

/** The setting, and the language that this window shows. */
export const languageOf = perSession((session) =>
  session.createStore<Omit<LanguageSetting, 'catalogue'>>({ choice: 'system', language: 'en' }),
);

export const languageChoices: readonly { choice: LanguageChoice; label: Localizable }[] = [
  { choice: 'system', label: msg('Same as the System') },
  ...languages.map((choice) => ({ choice, label: languageNames[choice] })),
];

export const languageCommands: readonly EditorCommand[] = languageChoices.map(({ choice, label }) => ({
  id: `language.${choice}`,
  label,
  menu: 'language',
  group: 'language',
  needs: 'nothing',
  checked: (session) => languageOf(session).state.choice === choice,
  run: ({ desktop }) => desktop.chooseLanguage(choice),
}));

/**
 * Resolves once the window has its language. It then follows the setting, in whichever window that is changed.
 * `loadFonts` is given all the text of a language before any of it is shown.
 */
export async function followLanguage(
  session: EditorSession,
  loadFonts: (text: string) => Promise<void>,
): Promise<void> {
  let latest: LanguageSetting | undefined;
  let waiting: LanguageSetting | undefined;
  const applyWhenFree = (): void => {
    // The window is rebuilt in another language, and a dialog would lose what it has not saved.
    if (!waiting || session.dialogs.isOpen) return;
    const { catalogue, ...setting } = waiting;
    waiting = undefined;
    session.finishInput();
    setLanguage(setting.language, catalogue);
    languageOf(session).set(setting);
  };
  const receive = async (setting: LanguageSetting): Promise<void> => {
    latest = setting;
    await loadFonts(JSON.stringify(Object.values(setting.catalogue)));
    if (setting !== latest) return;
    waiting = setting;
    applyWhenFree();
  };
  session.dialogs.subscribe(applyWhenFree);
  session.desktop.on('languageChanged', (setting) => void receive(setting));
  await receive(await session.desktop.readLanguage());
}
