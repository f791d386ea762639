import { ArchiveRestore, History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Backup } from '../../ipc/packs.ts';
import { count } from '../../shared/words.ts';
import { desktop } from '../desktop.ts';
import { transact } from '../state/document.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, showDialog } from '../ui/Dialog.tsx';
import { Empty, Note } from '../ui/layout.tsx';
import { notify } from '../ui/notify.ts';
import { FileList, FileRow } from './FileList.tsx';
import { fileOperation } from './operation.ts';
import { dateAndTime, timeAgo } from './time.ts';

export async function showBackups(): Promise<void> {
  const backups = await desktop.listBackups();
  showDialog((close) => <BackupDialog backups={backups} onClose={close} />);
}

function restoreBackup(time: number): Promise<boolean> {
  return fileOperation('The backup could not be restored', async () => {
    const pack = await desktop.readBackup(time);
    return transact('Restore backup', (edit) => edit.update(pack));
  });
}

function BackupDialog({ backups, onClose }: { backups: Backup[]; onClose: () => void }): ReactNode {
  async function restore(time: number): Promise<void> {
    if (!(await restoreBackup(time))) return;
    notify(`Restored the backup of ${dateAndTime(time)}. Save to keep it.`);
    onClose();
  }

  return (
    <Dialog title="Restore a backup" onClose={onClose}>
      {backups.length === 0 ? (
        <Empty icon={History} title="No backups yet">
          Save the pack: its last ten saves are kept here.
        </Empty>
      ) : (
        <>
          <FileList label="Backups">
            {backups.map(({ time, bytes }) => (
              <FileRow
                key={time}
                icon={ArchiveRestore}
                name={dateAndTime(time)}
                detail={`${timeAgo(time)} · ${count(Math.ceil(bytes / 1024), 'KB', 'KB')}`}
              >
                <Button onClick={() => void restore(time)}>Restore</Button>
              </FileRow>
            ))}
          </FileList>
          <Note>Restoring is an edit like any other: Undo takes it back, and the file changes only when you save.</Note>
        </>
      )}
    </Dialog>
  );
}
