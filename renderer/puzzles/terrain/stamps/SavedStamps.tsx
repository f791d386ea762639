import { Dices, Pencil, Save, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { savedForm, stampOfSaved, type SavedStamp } from '../../../../shared/map/saved-stamps.ts';
import { stampPicture } from '../../../../shared/map/stamps.ts';
import { msg, t, type Localizable } from '../../../../shared/messages.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { setScatter, takeStamp } from '../../../tools/stamp.ts';
import { toolsOf } from '../../../tools/store.ts';
import { ContextMenu, type MenuItem } from '../../../ui/Menu.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { RenameField } from '../RenameField.tsx';
import styles from './stamps.module.css';

interface SavedStampsProps {
  saved: readonly SavedStamp[];
  /** The uid of the stamp whose name is being typed. */
  renaming: string | null;
  onRenaming: (uid: string | null) => void;
}

export function SavedStamps({ saved, renaming, onRenaming }: SavedStampsProps): ReactNode {
  const session = useSession();
  const tools = toolsOf(session);
  const replace = (label: Localizable, { uid }: SavedStamp, ...next: SavedStamp[]): void =>
    void session.transact(label, (edit) =>
      edit.update({ definitions: edit.pack.definitions.flatMap((each) => (each.uid === uid ? next : each)) }),
    );
  const take = (entry: SavedStamp): void => {
    takeStamp(session, () => stampOfSaved(entry));
    setScatter(session, entry.data.density);
  };
  const menuOf = (entry: SavedStamp): MenuItem[] => {
    const { stamp, scatter } = tools.state;
    return [
      { label: t('Rename Stamp'), icon: Pencil, onSelect: () => onRenaming(entry.uid) },
      {
        label: t('Replace with the Current Stamp'),
        icon: Save,
        disabled: !stamp,
        onSelect: () =>
          stamp && replace(msg('Save stamp'), entry, { ...entry, data: savedForm(stamp, scatter?.density) }),
      },
      { label: t('Delete Stamp'), icon: Trash2, onSelect: () => replace(msg('Delete stamp'), entry) },
    ];
  };
  return (
    <ul className={styles.saved} aria-label={t('Saved stamps')}>
      {saved.map((entry) => (
        <ContextMenu key={entry.uid} items={() => menuOf(entry)}>
          <li>
            {entry.uid === renaming ? (
              <>
                <SavedPicture entry={entry} />
                <RenameField
                  label={t('Name of the stamp')}
                  name={entry.name}
                  onChange={(name) => replace(msg('Rename stamp'), entry, { ...entry, name })}
                  onEnd={() => onRenaming(null)}
                />
              </>
            ) : (
              <button
                type="button"
                title={t('Paint with this stamp. Double-click to rename it, or right-click for more.')}
                onClick={() => take(entry)}
                onDoubleClick={() => onRenaming(entry.uid)}
              >
                <SavedPicture entry={entry} />
                <span>{entry.name}</span>
                {entry.data.density !== undefined && <Dices size={14} />}
              </button>
            )}
          </li>
        </ContextMenu>
      ))}
    </ul>
  );
}

const SavedPicture = memo(function SavedPicture({ entry }: { entry: SavedStamp }): ReactNode {
  const art = useArt();
  const stamp = stampOfSaved(entry);
  return stamp && <TilePicture tile={stampPicture(stamp, art)} size={32} />;
});
