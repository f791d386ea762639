import { FileCode, FolderOpen, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { useSession } from '../../session/context.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { createGame, type GameSource } from './new-game.ts';
import { showPiecesDialog } from './PiecesDialog.tsx';

export function NewGameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const [source, setSource] = useState<GameSource>('template');
  const [name, setName] = useState(t('My game'));
  const [isBusy, setBusy] = useState(false);

  const create = async (): Promise<void> => {
    setBusy(true);
    const game = await createGame(session, source, name);
    setBusy(false);
    if (!game) return;
    onClose();
    if (source === 'pieces') showPiecesDialog(session, game.uid);
  };
  const submit = {
    label: { template: t('Save the script…'), file: t('Choose the script…'), pieces: t('Create') }[source],
    disabled: isBusy || (source !== 'file' && !name.trim()),
    run: () => void create(),
  };

  return (
    <Dialog title={t('New game')} onClose={onClose} submit={submit}>
      <Choices<GameSource>
        label={t('Start from')}
        value={source}
        onChange={setSource}
        options={[
          {
            value: 'template',
            icon: FileCode,
            label: t('A template'),
            description: t('A small maze game in one commented script, for you to change.'),
          },
          {
            value: 'file',
            icon: FolderOpen,
            label: t('My own script'),
            description: t('A game script that you already have.'),
          },
          {
            value: 'pieces',
            icon: Shapes,
            label: t('Pieces only'),
            description: t('No code and no rules: paint levels and export them.'),
          },
        ]}
      />
      <TextField
        label={t('Name')}
        value={source === 'file' ? '' : name}
        placeholder={source === 'file' ? t('From the script') : undefined}
        disabled={source === 'file'}
        onChange={setName}
        live
      />
    </Dialog>
  );
}
