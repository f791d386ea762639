import { Redo2, Undo2 } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog, useUnsavedWarning } from '../ui/Dialog.tsx';
import { Spacer } from '../ui/layout.tsx';
import { useSession } from './context.ts';
import { isShortcutFor } from './controls.tsx';

export interface DraftDialogProps {
  title: string;
  saveLabel: string;
  /** Says what closing the dialog would lose. */
  unsaved: string;
  /** Undefined until something has changed. */
  undo?: () => void;
  redo?: () => void;
  onSave: () => void;
  onCancel: () => void;
  /** Cancel asks first too, as Esc and the close button always do. */
  asksOnCancel?: boolean;
  children: ReactNode;
}

/** A large dialog that edits a draft, with an undo history of its own. Saving it is one undo step of the pack. */
export function DraftDialog(props: DraftDialogProps): ReactNode {
  const { title, saveLabel, unsaved, undo, redo, onSave, onCancel, asksOnCancel, children } = props;
  const session = useSession();
  const [isLeaving, setLeaving] = useState(false);
  useUnsavedWarning(undo && unsaved);
  const leave = undo ? () => setLeaving(true) : onCancel;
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
      <Button onClick={asksOnCancel ? leave : onCancel}>{t('Cancel')}</Button>
      <Button variant="primary" onClick={onSave}>
        {saveLabel}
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
    <Dialog title={title} size="large" footer={footer} onKey={onKey} onClose={leave}>
      {children}
      {isLeaving && (
        <Dialog title={t('Discard your changes?')} footer={leavingFooter} onClose={() => setLeaving(false)}>
          <p>{unsaved}</p>
        </Dialog>
      )}
    </Dialog>
  );
}
