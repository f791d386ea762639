import type { ReactNode } from 'react';
import { SkinField } from '../tilesets/SkinField.tsx';
import { Section } from '../ui/layout.tsx';
import type { LevelProps } from '../session/kind-ui.ts';

/** For the kinds that are played on a bordered board. */
export function SkinSection<Settings extends { skin: string }>({ level, change }: LevelProps<Settings>): ReactNode {
  return (
    <Section title="Skin">
      <SkinField
        value={level.settings.skin}
        onChange={(skin) => change('Change skin', { skin } as Partial<Settings>)}
      />
    </Section>
  );
}
