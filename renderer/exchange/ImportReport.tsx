import type { ReactNode } from 'react';
import { translate, type Localizable } from '../../shared/messages.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Lines } from './Lines.tsx';

interface ImportReportProps {
  title: string;
  heading: string;
  notes: readonly Localizable[];
  onClose: () => void;
}

export function ImportReport({ title, heading, notes, onClose }: ImportReportProps): ReactNode {
  return (
    <Dialog title={title} size="medium" onClose={onClose} done="focused">
      <Lines label={heading} tone="warning" lines={notes.map(translate)} />
    </Dialog>
  );
}
