import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { SkinField } from '../tilesets/SkinField.tsx';
import { Section } from '../ui/layout.tsx';
import type { LevelProps } from '../session/kind-ui.ts';
import { settingFields } from './setting-fields.ts';

/** For the kinds that are played on a bordered board. */
export function SkinSection<Settings extends { skin: string }>(props: LevelProps<Settings>): ReactNode {
  const { label, value, mixed, onChange } = settingFields(props)('skin', t('Skin'));
  return (
    <Section title={label}>
      <SkinField value={value} mixed={mixed} onChange={onChange} />
    </Section>
  );
}
