import { Redo2, Undo2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useSession } from '../../session/context.ts';
import { isShortcutFor } from '../../session/controls.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Spacer } from '../../ui/layout.tsx';
import styles from './editor.module.css';

interface EditorDialogProps {
  /** "tileset" or "skin". */
  noun: string;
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
  noun,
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
  const onKey = (event: KeyboardEvent): void => {
    const step = isShortcutFor(session, 'edit.undo', event) ? undo : isShortcutFor(session, 'edit.redo', event) && redo;
    if (!step || isLeaving) return;
    event.preventDefault();
    step();
  };
  const footer = (
    <>
      <IconButton icon={Undo2} label="Undo" shortcut="Ctrl+Z" side="top" disabled={!undo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" shortcut="Ctrl+Shift+Z" side="top" disabled={!redo} onClick={redo} />
      <Spacer />
      <Button onClick={onCancel}>Cancel</Button>
      <Button variant="primary" onClick={onSave}>
        {isNew ? `Add ${noun}` : 'Save'}
      </Button>
    </>
  );
  const leavingFooter = (
    <>
      <Button onClick={() => setLeaving(false)}>Keep editing</Button>
      <Button variant="primary" onClick={onCancel}>
        Discard
      </Button>
    </>
  );
  return (
    <Dialog
      title={`${isNew ? 'New' : 'Edit'} ${noun}`}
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
        <Dialog title="Discard your changes?" footer={leavingFooter} onClose={() => setLeaving(false)}>
          <p>The changes to this {noun} are not in the pack yet.</p>
        </Dialog>
      )}
    </Dialog>
  );
}
