import type { ReactNode } from 'react';
import { t, translate, type Localizable } from '../../shared/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Lines } from './Lines.tsx';

interface ImportReportProps {
  title: string;
  heading: string;
  notes: readonly Localizable[];
  onClose: () => void;
}

export function ImportReport({ title, heading, notes, onClose }: ImportReportProps): ReactNode {
  const done = (
    <Button variant="primary" autoFocus onClick={onClose}>
      {t('Done')}
    </Button>
  );
  return (
    <Dialog title={title} size="medium" onClose={onClose} footer={done}>
      <Lines label={heading} tone="warning" lines={notes.map(translate)} />
    </Dialog>
  );
}
