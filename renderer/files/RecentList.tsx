import { FileQuestion, History, Layers, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { packExtension } from '../../ipc/packs.ts';
import { msg, t } from '../../shared/messages.ts';
import { basename, dirname } from '../../shared/paths.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Empty } from '../ui/layout.tsx';
import { FileList, FileRow } from './FileList.tsx';
import { openPath } from './opening.ts';
import { useRecentPacks } from './recent-packs.ts';
import { timeAgo } from './time.ts';

function forget(session: EditorSession, path: string): void {
  session.desktop
    .forgetRecentPack(path)
    .catch((error: unknown) => session.notifyError(msg('The list could not be changed'), error));
}

export function RecentList({ onChoose }: { onChoose?: () => void }): ReactNode {
  const session = useSession();
  const packs = useRecentPacks((state) => state.packs);
  if (packs.length === 0) {
    return (
      <Empty icon={History} title={t('No recent packs')}>
        {t('The packs that you open or save are listed here.')}
      </Empty>
    );
  }
  return (
    <FileList label={t('Recent packs')}>
      {packs.map(({ path, time, missing }) => {
        const name = basename(path, `.${packExtension}`);
        const open = (): void => {
          onChoose?.();
          void openPath(session, path);
        };
        return (
          <FileRow
            key={path}
            icon={missing ? FileQuestion : Layers}
            name={name}
            detail={dirname(path)}
            note={missing ? t('not found') : timeAgo(time)}
            onClick={open}
          >
            <IconButton
              icon={X}
              label={t('Remove “{name}” from this list', { name })}
              onClick={() => forget(session, path)}
            />
          </FileRow>
        );
      })}
    </FileList>
  );
}

export function showRecentPacks(session: EditorSession): void {
  session.dialogs.show((close) => (
    <Dialog title={t('Open recent')} size="medium" onClose={close}>
      <RecentList onChoose={close} />
    </Dialog>
  ));
}
