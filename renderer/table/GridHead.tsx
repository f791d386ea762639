import { ArrowDown, ArrowUp } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Column } from '../../shared/planning/table/column.ts';
import { useSession } from '../session/context.ts';
import { FIXED_COLUMNS, HEAD_HEIGHT, LEAST_WIDTH, type Box } from './geometry.ts';
import styles from './grid.module.css';
import { columnChoicesOf, tableOf, useTable } from './store.ts';

interface GridHeadProps {
  columns: readonly Column[];
  boxes: readonly Box[];
  onSort: () => void;
}

export function GridHead({ columns, boxes, onSort }: GridHeadProps): ReactNode {
  const session = useSession();
  const sort = useTable((table) => table.sort);
  /** Rising, then falling, then in the pack's order again. */
  const sortBy = (column: string): void => {
    const next =
      sort?.column !== column ? { column, descending: false } : sort.descending ? null : { column, descending: true };
    tableOf(session).set({ sort: next });
    onSort();
  };
  const resize = (name: string, { currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>): void => {
    const left = currentTarget.parentElement?.getBoundingClientRect().left;
    if (left === undefined || !currentTarget.hasPointerCapture(pointerId)) return;
    const choices = columnChoicesOf(session);
    choices.set({ widths: { ...choices.state.widths, [name]: Math.max(LEAST_WIDTH, Math.round(clientX - left)) } });
  };
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  const direction = sort?.descending ? 'descending' : 'ascending';
  return (
    <div className={styles.head} style={{ height: HEAD_HEIGHT }} role="row" aria-rowindex={1}>
      {columns.map(({ name, label, type }, index) => (
        <div
          key={name}
          role="columnheader"
          aria-sort={name === sort?.column ? direction : undefined}
          data-type={type}
          data-fixed={index < FIXED_COLUMNS}
          style={{ width: boxes[index].width, left: index < FIXED_COLUMNS ? boxes[index].left : undefined }}
        >
          <button type="button" title={t('Sort by {label}', { label })} onClick={() => sortBy(name)}>
            <span>{translate(label)}</span>
            {name === sort?.column && <Arrow size={12} />}
          </button>
          <span
            className={styles.resizer}
            onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
            onPointerMove={(event) => resize(name, event)}
          />
        </div>
      ))}
    </div>
  );
}
