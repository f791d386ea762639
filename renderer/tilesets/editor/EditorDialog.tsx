import { Redo2, Undo2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { msg, t, translate } from '../../../shared/messages.ts';
import { useSession } from '../../session/context.ts';
import { isShortcutFor } from '../../session/controls.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog, useUnsavedWarning } from '../../ui/Dialog.tsx';
import { Spacer } from '../../ui/layout.tsx';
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

interface EditorDialogProps {
  type: keyof typeof wordings;
  isNew: boolean;
  undo?: () => void;
  redo?: () => void;
  onSave: () => void;
  onCancel: () => void;
  left: ReactNode;
  right: ReactNode;
  children: ReactNode;
}

/** The frame of the tileset and skin dialogs: settings, then the image and its slots, then the preview. */
export function EditorDialog({
  type,
  isNew,
  undo,
  redo,
  onSave,
  onCancel,
  left,
  right,
  children,
}: EditorDialogProps): ReactNode {
  const session = useSession();
  const [isLeaving, setLeaving] = useState(false);
  const wording = wordings[type];
  useUnsavedWarning(undo && translate(wording.unsaved));
  const onKey = (event: KeyboardEvent): void => {
    const step = isShortcutFor(session, 'edit.undo', event) ? undo : isShortcutFor(session, 'edit.redo', event) && redo;
    if (!step || isLeaving) return;
    event.preventDefault();
    step();
  };
  const footer = (
    <>
      <IconButton icon={Undo2} label={t('Undo')} shortcut="Ctrl+Z" side="top" disabled={!undo} onClick={undo} />
      <IconButton icon={Redo2} label={t('Redo')} shortcut="Ctrl+Shift+Z" side="top" disabled={!redo} onClick={redo} />
      <Spacer />
      <Button onClick={onCancel}>{t('Cancel')}</Button>
      <Button variant="primary" onClick={onSave}>
        {isNew ? translate(wording.add) : t('Save')}
      </Button>
    </>
  );
  const leavingFooter = (
    <>
      <Button onClick={() => setLeaving(false)}>{t('Keep editing')}</Button>
      <Button variant="primary" onClick={onCancel}>
        {t('Discard')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={translate(isNew ? wording.create : wording.edit)}
      size="large"
      footer={footer}
      onKey={onKey}
      onClose={undo ? () => setLeaving(true) : onCancel}
    >
      <div className={styles.columns}>
        <div className={styles.side}>{left}</div>
        <div className={styles.middle}>{children}</div>
        <div className={styles.side}>{right}</div>
      </div>
      {isLeaving && (
        <Dialog title={t('Discard your changes?')} footer={leavingFooter} onClose={() => setLeaving(false)}>
          <p>{translate(wording.unsaved)}</p>
        </Dialog>
      )}
    </Dialog>
  );
}
