import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { ROWS_ON_PAGE, usePage } from '../../ui/use-page.tsx';
import styles from './editor.module.css';

interface RowListProps {
  label: string;
  rows: readonly { name: string; detail: string }[];
  /** -1 for none. */
  chosen: number;
  onChoose: (index: number) => void;
}

export function RowList({ label, rows, chosen, onChoose }: RowListProps): ReactNode {
  const page = usePage(rows, { size: ROWS_ON_PAGE, chosen });
  return (
    <>
      <ToggleGroup.Root
        type="single"
        orientation="vertical"
        className={styles.rows}
        aria-label={label}
        value={String(chosen)}
        onValueChange={(index) => index && onChoose(Number(index))}
      >
        {page.entries.map(([index, { name, detail }]) => (
          <ToggleGroup.Item key={index} className={styles.row} value={String(index)}>
            {name}
            <small>{detail}</small>
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
      {page.controls}
    </>
  );
}
