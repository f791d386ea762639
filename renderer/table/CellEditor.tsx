import { useEffect, useEffectEvent, type ClipboardEvent, type ReactNode, type RefObject } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { shortcutOf } from '../commands/keys.ts';
import { useSession } from '../session/context.ts';
import { platform } from '../ui/platform.ts';
import { copyCells, pasteCells, type CopyTarget } from './clipboard.tsx';
import { beginDraft, commitDraft } from './editing.ts';
import { ROW_HEIGHT, type Box } from './geometry.ts';
import styles from './grid.module.css';
import { choicesFor, pressKey } from './keys.ts';
import { tableOf, useTable } from './store.ts';

interface CellEditorProps {
  ref: RefObject<HTMLTextAreaElement | null>;
  top: number;
  box: Box;
  isFixed: boolean;
  gridId: string;
  /** None while the active cell is scrolled out of the page. */
  cellId: string | undefined;
  pageRows: () => number;
  onOpen: () => void;
}

/**
 * The one text field of the table. It lies unseen on the active cell and keeps the focus, so that the first key of an
 * input method, as for Chinese, is not lost, and so that rows can come and go as they scroll.
 */
export function CellEditor({ ref, top, box, isFixed, gridId, cellId, pageRows, onOpen }: CellEditorProps): ReactNode {
  const session = useSession();
  const table = tableOf(session);
  const draft = useTable((state) => state.draft);
  const choices = draft ? choicesFor(session, draft).map(({ label }) => translate(label)) : [];
  const isOpen = draft !== null;
  const opened = useEffectEvent(onOpen);
  useEffect(() => void (isOpen && opened()), [isOpen]);
  useEffect(() => {
    // Rows also come back while a search is being typed.
    if (!document.activeElement?.matches('input')) ref.current?.focus({ preventScroll: true });
  }, [ref]);

  const onClipboard = (event: ClipboardEvent): void => {
    if (draft) return;
    event.preventDefault();
    const { type, clipboardData } = event;
    if (type !== 'paste') void copyCells(session, systemClipboard(clipboardData), { cuts: type === 'cut' });
    else if (clipboardData.types.includes('text/plain')) pasteCells(session, clipboardData.getData('text/plain'));
  };
  const choose = (text: string): void => {
    if (draft) table.set({ draft: { ...draft, text } });
    commitDraft(session);
  };
  return (
    <div className={styles.editorRow} style={{ top }}>
      <div
        className={styles.editor}
        data-open={isOpen}
        style={{ width: box.width, marginLeft: box.left, ...(isFixed && { position: 'sticky', left: box.left }) }}
      >
        <textarea
          ref={ref}
          aria-label={t('Cell')}
          aria-controls={gridId}
          aria-activedescendant={isOpen ? undefined : cellId}
          spellCheck={false}
          style={{ minHeight: ROW_HEIGHT }}
          value={draft?.text ?? ''}
          data-drafting={isOpen}
          onChange={({ target: { value: text } }) =>
            draft ? table.set({ draft: { ...draft, text } }) : beginDraft(session, text)
          }
          onKeyDown={(event) => {
            const { nativeEvent } = event;
            if (!nativeEvent.isComposing && pressKey(session, shortcutOf(nativeEvent, platform), pageRows()))
              event.preventDefault();
          }}
          onBlur={() => commitDraft(session) || table.set({ draft: null })}
          onCopy={onClipboard}
          onCut={onClipboard}
          onPaste={onClipboard}
        />
        {choices.length > 0 && (
          <ul role="listbox" aria-label={t('Choices')} onMouseDown={(event) => event.preventDefault()}>
            {choices.map((text) => (
              <li
                key={text}
                ref={(item) => void (text === draft?.text && item?.scrollIntoView({ block: 'nearest' }))}
                role="option"
                aria-selected={text === draft?.text}
                onClick={() => choose(text)}
              >
                {text}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

function systemClipboard(data: DataTransfer): CopyTarget {
  return {
    now: (text) => data.setData('text/plain', text),
    // Asked for at once, while the window has the focus. The designer may go to a spreadsheet before the text is ready.
    later: (text) => navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]),
  };
}
