import type { VirtualItem } from '@tanstack/react-virtual';
import { useMemo, type ReactNode } from 'react';
import type { Level } from '../../shared/pack/model.ts';
import { useSession } from '../session/context.ts';
import { useLagging } from '../session/use-lagging.ts';
import type { Box } from './geometry.ts';
import { GridRow } from './GridRow.tsx';
import type { Selection } from './selection.ts';
import { isSpike, type TableRows } from './view.ts';

interface GridBodyProps {
  table: TableRows;
  boxes: readonly Box[];
  /** The rows in view. */
  items: readonly VirtualItem[];
  selection: Selection;
  selected: ReadonlySet<Level>;
}

export function GridBody({ table, boxes, items, selection: { active, corner }, selected }: GridBodyProps): ReactNode {
  const session = useSession();
  const latest = useMemo(() => ({ ...table, boxes }), [table, boxes]);
  const { rows, columns, source, boxes: places } = useLagging(latest, table.source.pack.levels.length, latest);
  const [from, to] = [active.column, corner.column].sort((a, b) => a - b);
  return items
    .filter(({ index }) => index < rows.length)
    .map(({ index: row, start }) => (
      <GridRow
        key={row}
        level={rows[row]}
        {...{ row, columns, source }}
        boxes={places}
        top={start}
        isSpike={isSpike(session, rows[row])}
        from={selected.has(table.rows[row]) ? from : -1}
        to={selected.has(table.rows[row]) ? to : -1}
        active={row === active.row ? active.column : -1}
      />
    ));
}
