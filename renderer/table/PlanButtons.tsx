import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { Row } from '../ui/layout.tsx';
import { CommandButton } from '../session/controls.tsx';

/** The right end of the toolbar: what can be done with the pack's plan. It has about 560 pixels. */
export function PlanButtons(): ReactNode {
  return (
    <Row>
      <CommandButton id="analysis.pack" variant="ghost" />
      <CommandButton id="generate.levels" variant="ghost">
        {t('Generate…')}
      </CommandButton>
      <CommandButton id="results.show" variant="ghost">
        {t('Testers')}
      </CommandButton>
      <CommandButton id="players.show" variant="ghost">
        {t('Players')}
      </CommandButton>
    </Row>
  );
}
