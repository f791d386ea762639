import { useCallback, type ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import type { LevelsCsv } from '../../shared/planning/table/read-csv.ts';
import { planUpdate, type SheetUpdate } from '../../shared/planning/table/csv-update.ts';
import { EncodingField, readEncoded, useEncoding } from '../exchange/EncodingField.tsx';
import { inSlices } from '../state/slices.ts';
import { Note } from '../ui/layout.tsx';
import { PlanDialog } from './PlanDialog.tsx';

interface UpdateDialogProps {
  /** None for what was pasted. */
  file?: string;
  read: (encoding: string, signal: AbortSignal) => Promise<LevelsCsv>;
  onClose: () => void;
}

export function UpdateDialog({ file, read, onClose }: UpdateDialogProps): ReactNode {
  const encodingChoice = useEncoding();
  const { encoding, offerAnother } = encodingChoice;
  const plan = useCallback(
    async (pack: Pack, signal: AbortSignal): Promise<SheetUpdate> => {
      const csv = await readEncoded(read(encoding, signal), file ?? '', offerAnother);
      return inSlices(planUpdate(pack, csv), () => signal.throwIfAborted());
    },
    [read, encoding, file, offerAnother],
  );
  return (
    <PlanDialog
      title={file ? t('Update levels from “{file}”', { file }) : t('Update levels from the clipboard')}
      label={msg('Update levels')}
      plan={plan}
      allowsPart
      notes={({ notes }) => notes.map((note, index) => <Note key={index}>{translate(note)}</Note>)}
      onClose={onClose}
    >
      {file && <EncodingField choice={encodingChoice} />}
    </PlanDialog>
  );
}
