import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { useSession, useShown } from '../session/context.ts';
import { runShortcut, UNDO_AND_REDO } from '../session/controls.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Note } from '../ui/layout.tsx';
import { useSize } from '../ui/use-size.ts';
import { LevelCard } from './LevelCard.tsx';
import styles from './levels.module.css';
import { useListedLevels, usePositions } from './list-state.ts';
import { SearchBox } from './SearchBox.tsx';
import { useLevelListbox } from './use-level-listbox.ts';

const TILE = { width: 172, height: 204 };
const COMMANDS = [...UNDO_AND_REDO, 'level.duplicate'];

/** The whole pack as large pictures, which can be selected and reordered as in the list. */
export function ContactSheet({ onClose }: { onClose: () => void }): ReactNode {
  const footer = <Note>{t('Drag to reorder. Double-click a level to edit it.')}</Note>;
  return (
    <Dialog title={t('Contact sheet')} size="large" onClose={onClose} footer={footer} done>
      <SearchBox />
      <Tiles onOpen={onClose} />
    </Dialog>
  );
}

function Tiles({ onOpen }: { onOpen: () => void }): ReactNode {
  const session = useSession();
  const levels = useListedLevels();
  const positionOf = usePositions();
  const levelId = useShown((shown) => shown.levelId);
  const scroller = useRef<HTMLDivElement>(null);
  const { width } = useSize(scroller);
  const columns = Math.max(2, Math.floor(width / TILE.width));
  const rows = useVirtualizer({
    count: Math.ceil(levels.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => TILE.height,
  });
  const { list, option } = useLevelListbox('sheet', levels, columns);
  const currentRow = Math.floor(levels.findIndex(({ id }) => id === levelId) / columns);
  useEffect(() => {
    if (currentRow >= 0) rows.scrollToIndex(currentRow);
  }, [rows, currentRow]);
  return (
    <div
      ref={scroller}
      className={styles.scroller}
      aria-label={t('All levels')}
      {...list}
      onKeyDown={(event) => {
        if (runShortcut(session, COMMANDS, event)) return;
        if (event.key === 'Enter') onOpen();
        else list.onKeyDown?.(event);
      }}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().flatMap(({ index: row, start }) =>
          levels.slice(row * columns, (row + 1) * columns).map((level, column) => (
            <div
              key={level.id}
              className={styles.tile}
              style={{
                top: start,
                left: `${(100 * column) / columns}%`,
                width: `calc(${100 / columns}% - 4px)`,
                height: TILE.height - 4,
              }}
              {...option(level, row * columns + column)}
              onDoubleClick={onOpen}
            >
              <LevelCard level={level} position={positionOf(level)} pictureSize={140} />
            </div>
          )),
        )}
      </div>
    </div>
  );
}
