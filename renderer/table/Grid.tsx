import { useVirtualizer } from '@tanstack/react-virtual';
import { SearchX, Table2 } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { useAnalysis } from '../analysis/store.ts';
import { chooseLevel } from '../levels/actions.ts';
import { useSession, useShown } from '../session/context.ts';
import { CommandButton } from '../session/controls.tsx';
import { Button } from '../ui/Button.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { Empty } from '../ui/layout.tsx';
import { ContextMenu } from '../ui/Menu.tsx';
import { CellEditor } from './CellEditor.tsx';
import { boxesOf, FIXED_COLUMNS, HEAD_HEIGHT, ROW_HEIGHT } from './geometry.ts';
import styles from './grid.module.css';
import { GridBody } from './GridBody.tsx';
import { GridHead } from './GridHead.tsx';
import { cellId } from './GridRow.tsx';
import { openActiveCell } from './keys.ts';
import { cellMenu, showAllRows } from './menus.ts';
import { selectCell, selectionOf, selectRange, type Place } from './selection.ts';
import { useColumnChoices, useTable } from './store.ts';
import { useTableRows, type TableRows } from './view.ts';

const GRID_ID = 'level-table';

export function Grid(): ReactNode {
  const session = useSession();
  const table = useTableRows();
  if (table.rows.length > 0) return <Rows table={table} />;
  return (
    <div className={styles.scroller}>
      {table.source.pack.levels.length === 0 ? (
        <Empty icon={Table2} title={t('This pack has no levels yet')} action={<CommandButton id="level.new" />}>
          {t('Each level gets a row here, with its rules, its target and its results.')}
        </Empty>
      ) : (
        <Empty
          icon={SearchX}
          title={t('No level matches')}
          action={<Button onClick={() => showAllRows(session)}>{t('Show all levels')}</Button>}
        />
      )}
    </div>
  );
}

function Rows({ table }: { table: TableRows }): ReactNode {
  const { rows, columns } = table;
  const session = useSession();
  useShown((shown) => shown);
  useTable(({ column }) => column);
  useTable(({ corner }) => corner);
  useAnalysis(({ version }) => version);
  const selection = selectionOf(session);
  const { active, corner } = selection;
  const selected = new Set(selection.levels);
  const widths = useColumnChoices((choices) => choices.widths);
  const boxes = useMemo(() => boxesOf(columns, widths), [columns, widths]);
  const scroller = useRef<HTMLDivElement>(null);
  const editor = useRef<HTMLTextAreaElement>(null);
  const isDragging = useRef(false);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    overscan: 4,
  });

  const reveal = ({ row, column }: Place): void => {
    const element = scroller.current;
    // Selecting whole rows or columns must not move the view to their ends.
    if (row >= 0 && (selected.size < rows.length || rows.length < 3)) virtualizer.scrollToIndex(row);
    if (!element || column < FIXED_COLUMNS || selection.columns.length === columns.length) return;
    const { left, width } = boxes[column];
    const rightmost = left - boxes[FIXED_COLUMNS].left;
    element.scrollLeft = Math.min(rightmost, Math.max(element.scrollLeft, left + width - element.clientWidth));
  };
  // Not when the row moves, as it does while results come in.
  const cornerUid = rows[corner.row]?.uid;
  const revealCorner = useEffectEvent(() => reveal(corner));
  useEffect(() => revealCorner(), [cornerUid, corner.column]);

  const onMouseDown = (event: MouseEvent): void => {
    const place = placeOf(event);
    if (!place) return;
    event.preventDefault();
    session.finishInput();
    editor.current?.focus({ preventScroll: true });
    const level = rows[place.row];
    const isSelected = selected.has(level) && selection.columns.includes(columns[place.column]);
    isDragging.current = event.button === 0;
    if (event.button !== 0 && isSelected) return;
    if (event.ctrlKey || event.metaKey) chooseLevel(session, level.id, { toggle: true });
    else if (event.shiftKey) extendTo(place);
    else if (place.column === 0) selectRange(session, place, { ...place, column: Infinity });
    else selectCell(session, place);
  };
  const extendTo = (place: Place): void => {
    const from = selectionOf(session).active;
    selectRange(session, from, from.column === 0 && place.column === 0 ? { ...place, column: Infinity } : place);
  };
  const onMouseOver = (event: MouseEvent): void => {
    const place = placeOf(event);
    isDragging.current &&= event.buttons === 1;
    if (place && isDragging.current) extendTo(place);
  };

  const last = boxes[boxes.length - 1];
  const items = virtualizer.getVirtualItems();
  return (
    <ContextMenu items={() => cellMenu(session)}>
      <div ref={scroller} className={styles.scroller}>
        <div className={styles.csv} style={{ width: last.left + last.width, height: virtualizer.getTotalSize() }}>
          <div
            id={GRID_ID}
            className={styles.grid}
            role="grid"
            aria-label={t('Levels')}
            aria-rowcount={rows.length + 1}
            aria-multiselectable
            onMouseDown={onMouseDown}
            onMouseOver={onMouseOver}
            onDoubleClick={(event) => placeOf(event) && openActiveCell(session)}
          >
            <GridHead columns={columns} boxes={boxes} onSort={() => virtualizer.scrollToOffset(0)} />
            <Deferred>
              <GridBody {...{ table, boxes, items, selection, selected }} />
            </Deferred>
          </div>
          <CellEditor
            ref={editor}
            top={HEAD_HEIGHT + Math.max(0, active.row) * ROW_HEIGHT}
            box={boxes[active.column]}
            isFixed={active.column < FIXED_COLUMNS}
            gridId={GRID_ID}
            cellId={items.some(({ index }) => index === active.row) ? cellId(active) : undefined}
            pageRows={() => Math.floor((scroller.current?.clientHeight ?? 0) / ROW_HEIGHT) - 1}
            onOpen={() => reveal(active)}
          />
        </div>
      </div>
    </ContextMenu>
  );
}

function placeOf({ target }: MouseEvent): Place | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[role=gridcell]') : null;
  return cell ? { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } : undefined;
}
