import { FileCode, FilePen, FolderOpen, Link, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScriptDefinition } from '../../shared/formats/script-tasks.ts';
import { t } from '../../shared/messages.ts';
import { linkOf } from '../../shared/sandbox/links.ts';
import { useDocument, useSession } from '../session/context.ts';
import { IconButton } from '../ui/Button.tsx';
import { Note } from '../ui/layout.tsx';
import { editAsFile, linkScript, unlinkScript } from './actions.ts';
import { useLinks, type LinkStatus } from './follow.ts';
import styles from './scripts.module.css';

/** A script's file, whether the pack follows it, and the ways to change that. */
export function ScriptFile({ owner }: { owner: ScriptDefinition }): ReactNode {
  const session = useSession();
  const { script } = owner.data;
  const path = useDocument(({ pack }) => linkOf(owner.uid, pack));
  const status = useLinks(({ statuses }) => (path === undefined ? undefined : statuses.get(path)));
  const isFollowed = status === 'followed';

  return (
    <>
      <div className={styles.file}>
        <FileCode size={16} />
        <span title={path}>{script?.file ?? t('No script')}</span>
        {path !== undefined && isFollowed && (
          <IconButton
            icon={FolderOpen}
            label={t('Show the file')}
            onClick={() => void session.desktop.showScript(path)}
          />
        )}
        {script && !isFollowed && (
          <IconButton
            icon={FilePen}
            label={t('Save as a file to edit…')}
            onClick={() => void editAsFile(session, owner, script)}
          />
        )}
        <IconButton icon={Link} label={t('Link to a file…')} onClick={() => void linkScript(session, owner)} />
        {path !== undefined && (
          <IconButton icon={Unlink} label={t('Unlink')} onClick={() => unlinkScript(session, owner)} />
        )}
      </div>
      {script && <LinkNote status={status} />}
    </>
  );
}

function LinkNote({ status }: { status: LinkStatus | undefined }): ReactNode {
  if (status === undefined) return <Note>{t('To edit the script, save it as a file.')}</Note>;
  if (status === 'followed') return <Note>{t('Save the file in any editor, and it reloads here.')}</Note>;
  return (
    <Note tone="warning">
      {status === 'unconfirmed'
        ? t('The pack’s own copy is used. To follow the file on this computer, link to it once.')
        : t('The pack’s own copy is used. {failure}', status)}
    </Note>
  );
}
