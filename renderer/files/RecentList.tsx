import { FileQuestion, History, Layers, X } from 'lucide-react';
import { basename, dirname } from 'pathe';
import type { ReactNode } from 'react';
import { packExtension } from '../../ipc/packs.ts';
import { desktop } from '../desktop.ts';
import { IconButton } from '../ui/Button.tsx';
import { Dialog, showDialog } from '../ui/Dialog.tsx';
import { Empty } from '../ui/layout.tsx';
import { notifyError } from '../ui/notify.ts';
import { FileList, FileRow } from './FileList.tsx';
import { openPath } from './opening.ts';
import { useRecentPacks } from './recent-packs.ts';
import { timeAgo } from './time.ts';

function forget(path: string): void {
  desktop.forgetRecentPack(path).catch((error: unknown) => notifyError('The list could not be changed', error));
}

export function RecentList({ onChoose }: { onChoose?: () => void }): ReactNode {
  const packs = useRecentPacks((state) => state.packs);
  if (packs.length === 0) {
    return (
      <Empty icon={History} title="No recent packs">
        The packs that you open or save are listed here.
      </Empty>
    );
  }
  return (
    <FileList label="Recent packs">
      {packs.map(({ path, time, missing }) => {
        const name = basename(path, `.${packExtension}`);
        const open = (): void => {
          onChoose?.();
          void openPath(path);
        };
        return (
          <FileRow
            key={path}
            icon={missing ? FileQuestion : Layers}
            name={name}
            detail={dirname(path)}
            note={missing ? 'not found' : timeAgo(time)}
            onClick={open}
          >
            <IconButton icon={X} label={`Remove “${name}” from this list`} onClick={() => forget(path)} />
          </FileRow>
        );
      })}
    </FileList>
  );
}

export function showRecentPacks(): void {
  showDialog((close) => (
    <Dialog title="Open recent" size="medium" onClose={close}>
      <RecentList onChoose={close} />
    </Dialog>
  ));
}
