import type { ReactNode } from 'react';
import { t, translate, type Localizable } from '../../shared/messages.ts';
import type { Clash } from '../../shared/pack/merge/model.ts';
import { settleClashes } from '../merge/settle-clashes.tsx';
import type { EditorSession } from '../session/session.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Note } from '../ui/layout.tsx';
import styles from './ReadingNotes.module.css';

/** Says what had to change for a pack to open, if anything did, and asks about what clashed. */
export function showReadingNotes(
  session: EditorSession,
  notes: readonly Localizable[],
  clashes: readonly Clash[],
): void {
  if (clashes.length > 0) void settleClashes(session, clashes, notes);
  else if (notes.length > 0) session.dialogs.show((close) => <ReadingNotes notes={notes} onClose={close} />);
}

function ReadingNotes({ notes, onClose }: { notes: readonly Localizable[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('The pack was repaired to open it')} size="medium" done="focused" onClose={onClose}>
      <ul className={styles.notes} aria-label={t('Changes')}>
        {notes.map((note, index) => (
          <li key={index}>{translate(note)}</li>
        ))}
      </ul>
      <Note>{t('The file changes only when you save.')}</Note>
    </Dialog>
  );
}
