import { ArchiveRestore, History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Backup } from '../../ipc/packs.ts';
import { msg, t } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Empty, Note } from '../ui/layout.tsx';
import { FileList, FileRow } from './FileList.tsx';
import { measureAhead } from './measuring.ts';
import { dateAndTime, timeAgo } from './time.ts';

export async function showBackups(session: EditorSession): Promise<void> {
  const backups = await session.desktop.listBackups();
  session.dialogs.show((close) => <BackupDialog backups={backups} onClose={close} />);
}

export function restoreBackup(session: EditorSession, time: number): Promise<boolean | undefined> {
  const label = msg('Restore backup');
  return session.work.run({ label, failure: msg('The backup could not be restored') }, async (task) => {
    const pack = await session.desktop.readBackup(time);
    await measureAhead(pack, task);
    await task.withPack(() => session.document.replace(label, pack));
    return true;
  });
}

function BackupDialog({ backups, onClose }: { backups: Backup[]; onClose: () => void }): ReactNode {
  const session = useSession();
  async function restore(time: number): Promise<void> {
    if (!(await restoreBackup(session, time))) return;
    session.notify(msg('Restored the backup of {time}. Save to keep it.', { time: dateAndTime(time) }));
    onClose();
  }

  return (
    <Dialog title={t('Restore a backup')} onClose={onClose}>
      {backups.length === 0 ? (
        <Empty icon={History} title={t('No backups yet')}>
          {t('Save the pack: its last ten saves are kept here.')}
        </Empty>
      ) : (
        <>
          <FileList label={t('Backups')}>
            {backups.map(({ time, bytes }) => (
              <FileRow
                key={time}
                icon={ArchiveRestore}
                name={dateAndTime(time)}
                detail={t('{age} · {size, number} KB', { age: timeAgo(time), size: Math.ceil(bytes / 1024) })}
              >
                <Button onClick={() => void restore(time)}>{t('Restore')}</Button>
              </FileRow>
            ))}
          </FileList>
          <Note>
            {t('Restoring is an edit like any other: Undo takes it back, and the file changes only when you save.')}
          </Note>
        </>
      )}
    </Dialog>
  );
}
