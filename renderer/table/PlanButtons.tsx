import type { ReactNode } from 'react';
import { Row } from '../ui/layout.tsx';
import { CommandButton } from '../session/controls.tsx';

/** The right end of the toolbar: what can be done with the pack's plan. It has about 560 pixels. */
export function PlanButtons(): ReactNode {
  return (
    <Row>
      <CommandButton id="analysis.pack" variant="ghost" />
    </Row>
  );
}
