import { ToggleGroup } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { ROWS_ON_PAGE } from '../../ui/use-page.tsx';
import { useSearchedPage } from '../../ui/use-searched-page.tsx';
import styles from './editor.module.css';

/** These are in view without scrolling. */
const SHOWN_ROWS = 10;

interface RowListProps {
  label: string;
  rows: readonly { name: string; detail: string }[];
  /** -1 for none. */
  chosen: number;
  onChoose: (index: number) => void;
}

export function RowList({ label, rows, chosen, onChoose }: RowListProps): ReactNode {
  const page = useSearchedPage(rows, { label, nameOf: ({ name }) => name, size: ROWS_ON_PAGE, chosen });
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen >= SHOWN_ROWS) list.current?.querySelector('[data-state=on]')?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  return (
    <>
      {page.controls}
      <ToggleGroup.Root
        ref={list}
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
    </>
  );
}
