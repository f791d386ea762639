import { useCallback, useState, type ReactNode } from 'react';
import { InputError } from '../../shared/errors.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import type { LevelsCsv } from '../../shared/planning/table/read-csv.ts';
import { planUpdate, type SheetUpdate } from '../../shared/planning/table/csv-update.ts';
import { needsEncoding } from '../../shared/text.ts';
import { encodings } from '../exchange/encodings.ts';
import { inSlices } from '../state/slices.ts';
import { SelectField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import { PlanDialog } from './PlanDialog.tsx';

interface UpdateDialogProps {
  /** None for what was pasted. */
  file?: string;
  read: (encoding: string, signal: AbortSignal) => Promise<LevelsCsv>;
  onClose: () => void;
}

export function UpdateDialog({ file, read, onClose }: UpdateDialogProps): ReactNode {
  const [encoding, setEncoding] = useState('utf-8');
  const plan = useCallback(
    async (pack: Pack, signal: AbortSignal): Promise<SheetUpdate> => {
      const csv = await read(encoding, signal).catch((error: unknown) => {
        if (!needsEncoding(error)) throw error;
        throw new InputError(
          msg('“{file}” is not in this encoding. Choose the one that it was saved in.', { file: file ?? '' }),
        );
      });
      return inSlices(planUpdate(pack, csv), () => signal.throwIfAborted());
    },
    [read, encoding, file],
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
      {file && (
        <SelectField
          label={t('Encoding')}
          value={encoding}
          onChange={setEncoding}
          options={Object.entries(encodings).map(([value, label]) => ({ value, label: translate(label) }))}
        />
      )}
    </PlanDialog>
  );
}
