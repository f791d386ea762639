import type { ReactNode } from 'react';
import styles from './Fold.module.css';
import { Stack } from './layout.tsx';

/** Fields that are rarely needed, behind one line. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      <Stack>{children}</Stack>
    </details>
  );
}
