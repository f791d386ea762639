import type { ReactNode } from 'react';
import { msg, t, translate } from '../../../shared/messages.ts';
import { DraftDialog, type DraftDialogProps } from '../../session/DraftDialog.tsx';
import { Deferred } from '../../ui/Deferred.tsx';
import styles from './editor.module.css';

const wordings = {
  sheet: {
    create: msg('New tileset'),
    edit: msg('Edit tileset'),
    add: msg('Add tileset'),
    unsaved: msg('The changes to this tileset are not in the pack yet.'),
  },
  skin: {
    create: msg('New skin'),
    edit: msg('Edit skin'),
    add: msg('Add skin'),
    unsaved: msg('The changes to this skin are not in the pack yet.'),
  },
};

interface EditorDialogProps extends Pick<DraftDialogProps, 'undo' | 'redo' | 'onSave' | 'onCancel' | 'children'> {
  type: keyof typeof wordings;
  isNew: boolean;
  left: ReactNode;
  right: ReactNode;
}

/** The frame of the tileset and skin dialogs: settings, then the image and its slots, then the preview. */
export function EditorDialog({ type, isNew, left, right, children, ...draft }: EditorDialogProps): ReactNode {
  const wording = wordings[type];
  return (
    <DraftDialog
      title={translate(isNew ? wording.create : wording.edit)}
      saveLabel={isNew ? translate(wording.add) : t('Save')}
      unsaved={translate(wording.unsaved)}
      {...draft}
    >
      <div className={styles.columns}>
        <div className={styles.side}>{left}</div>
        <div className={styles.middle}>
          <Deferred>{children}</Deferred>
        </div>
        <div className={styles.side}>
          <Deferred>{right}</Deferred>
        </div>
      </div>
    </DraftDialog>
  );
}
