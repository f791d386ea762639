import type { ReactNode } from 'react';
import { languageNames, languages } from '../../shared/languages.ts';
import { t } from '../../shared/messages.ts';
import { useStore } from '../state/store.ts';
import { SegmentedField } from '../ui/fields.tsx';
import { chooseLanguage, pageLanguage } from './language.ts';

const options = languages.map((value) => ({ value, label: languageNames[value] }));

export function LanguageSwitch(): ReactNode {
  const language = useStore(pageLanguage, (state) => state.language);
  return <SegmentedField bare label={t('Language')} value={language} options={options} onChange={chooseLanguage} />;
}
