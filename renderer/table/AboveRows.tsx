import type { ReactNode } from 'react';
import { CurvePanel } from '../targets/CurvePanel.tsx';
import styles from './table.module.css';

/** Panels between the toolbar and the rows. Each has its own height, and the rows get what is left. */
export function AboveRows(): ReactNode {
  return (
    <div className={styles.aboveRows}>
      <CurvePanel />
    </div>
  );
}
