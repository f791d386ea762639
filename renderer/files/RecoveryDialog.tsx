import { LifeBuoy, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Recovery } from '../../ipc/recovery.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { basename } from '../../shared/paths.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Empty, Note } from '../ui/layout.tsx';
import { FileList, FileRow } from './FileList.tsx';
import { recoverWork } from './opening.ts';
import { fileOperation } from './operation.ts';
import { UNTITLED } from './store.ts';
import { timeAgo } from './time.ts';

/** Shows the work that earlier windows left unsaved. With none, it shows nothing unless the designer asked. */
export async function offerRecoveries(session: EditorSession, { asked = false } = {}): Promise<void> {
  const found = await session.desktop.listRecoveries();
  if (asked || found.length > 0) session.dialogs.show((close) => <RecoveryDialog found={found} onClose={close} />);
}

function nameOf({ name, path }: Recovery): string {
  return path ? basename(path) : name || translate(UNTITLED);
}

function discardWork(session: EditorSession, recovery: Recovery): Promise<boolean> {
  return fileOperation(session, msg('The work could not be discarded'), async () => {
    const answer = await session.ask({
      message: msg('Discard the unsaved work on “{name}”?', { name: nameOf(recovery) }),
      detail: msg('This cannot be undone.'),
      answers: { discard: msg('Discard'), cancel: msg('Cancel') },
    });
    if (answer === 'cancel') return false;
    await session.desktop.discardRecovery(recovery.id);
    return true;
  });
}

function RecoveryDialog({ found, onClose }: { found: Recovery[]; onClose: () => void }): ReactNode {
  const session = useSession();
  const [recoveries, setRecoveries] = useState(found);

  async function recover({ id }: Recovery): Promise<void> {
    if (await recoverWork(session, id)) onClose();
  }

  async function discard(recovery: Recovery): Promise<void> {
    if (!(await discardWork(session, recovery))) return;
    if (recoveries.length === 1) onClose();
    else setRecoveries((all) => all.filter((other) => other !== recovery));
  }

  if (recoveries.length === 0) {
    return (
      <Dialog title={t('Recover unsaved work')} onClose={onClose}>
        <Empty icon={ShieldCheck} title={t('Nothing to recover')}>
          {t('If Tilewright ever stops before you have saved, your work is listed here.')}
        </Empty>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('Recover unsaved work')}
      size="medium"
      onClose={onClose}
      footer={<Button onClick={onClose}>{t('Later')}</Button>}
    >
      <p>{t('Tilewright stopped before this work was saved. Recovering it changes no file until you save.')}</p>
      <FileList label={t('Unsaved work')}>
        {recoveries.map((recovery) => (
          <FileRow
            key={recovery.id}
            icon={LifeBuoy}
            name={nameOf(recovery)}
            detail={recovery.path ?? t('Never saved')}
            note={timeAgo(recovery.time)}
          >
            <Button variant="primary" onClick={() => void recover(recovery)}>
              {t('Recover')}
            </Button>
            <Button onClick={() => void discard(recovery)}>{t('Discard')}</Button>
          </FileRow>
        ))}
      </FileList>
      <Note>{t('What you leave for later stays under File › Recover Unsaved Work.')}</Note>
    </Dialog>
  );
}
